// The folder that the launcher is showing, as a Tree whose top is PAGE_TREE_TOP. Only the game's
// thread may read it, and only within a command: it waits while the page reads.
#pragma once

#include "disk/tree.h"

#define PAGE_TREE_TOP "."

extern const Tree PAGE_TREE;
