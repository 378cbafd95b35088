#include "saves/lineage.h"

#include <stdlib.h>

#include "base/memory.h"

// Earlier versions tell where two copies of a file parted. This many outlast five backups.
enum { COPIES_KEPT = 10 };

static bool leads_to(const Part *earlier, const Part *later) {
    return counts_are_within(&earlier->counts, &later->counts) &&
           fingerprints_lead_to(&earlier->prints, &later->prints);
}

static Part *part_of(const Score *score, PartKind kind) {
    Part *part = memory_allocate(1, sizeof *part);
    part->kind = kind;
    fingerprints_read(&part->prints, score);
    counts_read(&part->counts, score);
    return part;
}

// A high score of ours that came with no copy shows that the file went from here to the original,
// which drops the ledger. Whatever both have may then be the same games.
static void anchor_if_ours(Ledger *ledger, const Score *ours, const Part *copy) {
    Part *anchor = part_of(ours, PART_ANCHOR);
    fingerprints_keep_shared(&anchor->prints, &copy->prints);
    Fingerprints unexplained = anchor->prints;
    for (int i = 0; i < ledger->count; i++)
        fingerprints_drop_shared(&unexplained, &ledger->parts[i]->prints);
    if (!fingerprints_are_empty(&unexplained)) {
        counts_lower_to(&anchor->counts, &copy->counts);
        part_identify(anchor);
        ledger_add(ledger, anchor);
    }
    free(anchor);
}

void lineage_add(Ledger *ledger, const Score *ours, const Score *file) {
    Part *copy = part_of(file, PART_COPY);
    bool known = part_is_empty(copy);
    for (int i = 0; i < ledger->count && !known; i++)
        known = ledger->parts[i]->kind == PART_COPY && leads_to(copy, ledger->parts[i]);
    if (!known) {
        anchor_if_ours(ledger, ours, copy);
        part_identify(copy);
        ledger_add(ledger, copy);
    }
    free(copy);
}

// The copies and anchors, each after its ancestors.
typedef struct Family {
    int count;
    struct Member {
        const Part *part;
        uint64_t sum;
    } members[LEDGER_CAPACITY];
    bool descends[LEDGER_CAPACITY][LEDGER_CAPACITY]; // the first from the second
} Family;

static int ancestors_first(const void *first, const void *second) {
    const struct Member *a = first;
    const struct Member *b = second;
    if (a->sum != b->sum)
        return a->sum < b->sum ? -1 : 1;
    if (a->part->kind != b->part->kind)
        return a->part->kind == PART_ANCHOR ? -1 : 1;
    return (a->part->id > b->part->id) - (a->part->id < b->part->id);
}

static void family_gather(Family *family, const Ledger *ledger) {
    family->count = 0;
    for (int i = 0; i < ledger->count; i++)
        if (ledger->parts[i]->kind != PART_PLAYED)
            family->members[family->count++] =
                (struct Member){ledger->parts[i], counts_sum(&ledger->parts[i]->counts)};
    qsort(family->members, (size_t)family->count, sizeof *family->members, ancestors_first);
    for (int later = 0; later < family->count; later++)
        for (int earlier = 0; earlier < family->count; earlier++)
            family->descends[later][earlier] =
                earlier < later &&
                leads_to(family->members[earlier].part, family->members[later].part);
}

// Whether two copies share a high score that no common ancestor explains.
static bool parted_unseen(const Family *family, int one, int other) {
    Fingerprints shared = family->members[one].part->prints;
    fingerprints_keep_shared(&shared, &family->members[other].part->prints);
    for (int i = 0; i < family->count; i++)
        if (family->descends[one][i] && family->descends[other][i])
            fingerprints_drop_shared(&shared, &family->members[i].part->prints);
    return !fingerprints_are_empty(&shared);
}

// What earlier members have counted of this one. Where two parted unseen, it may be all of either.
static void counted_before(const Family *family, int member, Counts *counted) {
    memset(counted, 0, sizeof *counted);
    for (int i = 0; i < member; i++) {
        const Part *earlier = family->members[i].part;
        if (family->descends[member][i] ||
            (earlier->kind == PART_COPY && parted_unseen(family, member, i)))
            counts_raise_to(counted, &earlier->counts);
    }
    counts_lower_to(counted, &family->members[member].part->counts);
}

void lineage_count(const Ledger *ledger, Counts *total) {
    Family *family = memory_allocate(1, sizeof *family);
    Counts *counted = memory_allocate(1, sizeof *counted);
    family_gather(family, ledger);
    for (int i = 0; i < family->count; i++) {
        if (family->members[i].part->kind == PART_COPY) {
            counted_before(family, i, counted);
            counts_add(total, &family->members[i].part->counts);
            counts_subtract(total, counted);
        }
    }
    for (int i = 0; i < ledger->count; i++)
        if (ledger->parts[i]->kind == PART_PLAYED)
            counts_add(total, &ledger->parts[i]->counts);
    free(counted);
    free(family);
}

void lineage_prune(Ledger *ledger) {
    Family *family = memory_allocate(1, sizeof *family);
    Counts *totals = memory_allocate(2, sizeof *totals);
    family_gather(family, ledger);
    if (family->count > COPIES_KEPT)
        lineage_count(ledger, &totals[0]);
    for (int i = 0, left = family->count; i < family->count && left > COPIES_KEPT; i++) {
        Ledger without = *ledger;
        ledger_take(&without, family->members[i].part);
        memset(&totals[1], 0, sizeof totals[1]);
        lineage_count(&without, &totals[1]);
        if (!memcmp(&totals[0], &totals[1], sizeof totals[0])) {
            free(ledger_take(ledger, family->members[i].part));
            left--;
        }
    }
    free(totals);
    free(family);
}
