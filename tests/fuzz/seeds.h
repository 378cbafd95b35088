// Valid inputs for each fuzz target, most of them made from the conformance scenarios.
#pragma once

#include "base/bytes.h"

typedef void SeedVisitor(void *context, const char *target, Bytes seed);

// `scenarios` is a pattern such as "9*".
void fuzz_visit_seeds(const char *scenarios, SeedVisitor *visit, void *context);
