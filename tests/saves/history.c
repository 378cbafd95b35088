#include "saves/history.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "saves/rig.h"

enum { STEPS = 60, SLOTS = 3 };

// What a place is known to hold, by number.
typedef struct Holdings {
    bool games[RIG_GAMES + 1], replays[RIG_GAMES + 1];
} Holdings;

typedef struct Device {
    const Storage *storage;
    Holdings held;
    bool deleted[RIG_GAMES + 1];
} Device;

// A game folder, an export, or files to import.
typedef struct Bundle {
    MemoryStorage files;
    Holdings held;
} Bundle;

static struct {
    uint64_t random;
    int last_number;
    Device devices[2];
    Bundle folders[2], exports[2], picked;
    Score originals[2];
} world;

static int roll(int sides) {
    world.random = world.random * 6364136223846793005U + 1442695040888963407U;
    return (int)(world.random >> 33) % sides;
}

static void gain(Holdings *held, const Holdings *more) {
    for (int i = 0; i <= RIG_GAMES; i++) {
        held->games[i] |= more->games[i];
        held->replays[i] |= more->replays[i];
    }
}

static SaveName slot_path(void) {
    SaveName path;
    (void)snprintf(path.text, sizeof path.text, "replay/th8_%.2d.rpy", 1 + roll(SLOTS));
    return path;
}

static int number_in(const Storage *storage, const char *path) {
    for (int number = 1; number <= world.last_number; number++) {
        Buffer replay = rig_replay(number);
        if (source_holds(&storage->files, path, buffer_bytes(&replay)))
            return number;
    }
    return 0;
}

// "" if the folder has no replay.
static SaveName any_replay(const Storage *storage, const char *folder) {
    SaveNames found;
    Error error;
    assert_true(names_list(&storage->files, folder, ".rpy", &found, &error));
    SaveName path =
        found.count ? path_in(folder, found.names[roll(found.count)].text) : (SaveName){0};
    free(found.names);
    return path;
}

static void merge(Device *device, const Storage *storage, Bundle *bundle, MergeKind kind) {
    if (!rig_merge(storage, &bundle->files, kind).counts.failed)
        gain(&device->held, &bundle->held);
}

static void play(Device *device, const Storage *storage) {
    int number = ++world.last_number;
    Buffer replay = rig_replay(number);
    Error error;
    device->held.games[number] = rig_play_session(storage, number);
    device->held.replays[number] =
        bin_replace(storage, slot_path().text, buffer_bytes(&replay), &error);
}

// The original writes over a slot, and keeps a backup.
static void play_in_a_folder(Device *device, const Storage *storage) {
    int which = roll(2);
    int number = ++world.last_number;
    Bundle *folder = &world.folders[which];
    SaveName slot = slot_path();
    rig_put_original(&folder->files, "backup/score_1.040815.bak", &world.originals[which]);
    rig_play_games(&world.originals[which], number);
    rig_put_original(&folder->files, "score.dat", &world.originals[which]);
    folder->held.replays[number_in(&folder->files.storage, slot.text)] = false;
    rig_put_replay(&folder->files, slot.text, number);
    folder->held.games[number] = folder->held.replays[number] = true;
    if (roll(2))
        merge(device, storage, folder, MERGE_GAME_FOLDER);
}

static void choose_a_folder(Device *device, const Storage *storage) {
    merge(device, storage, &world.folders[roll(2)], MERGE_GAME_FOLDER);
}

// Files are picked at one import and used at the next, so they may be old by then.
static void import(Device *device, const Storage *storage) {
    Bundle *picked = &world.picked;
    for (int number = 1; number <= RIG_GAMES; number++)
        device->deleted[number] &= !picked->held.replays[number];
    merge(device, storage, picked, MERGE_IMPORT);

    Bundle *from = roll(2) ? &world.folders[roll(2)] : &world.exports[roll(2)];
    const Buffer *score = memory_storage_find(&from->files, "score.dat");
    int number = number_in(&from->files.storage, any_replay(&from->files.storage, "replay").text);
    memory_storage_close(&picked->files);
    picked->held = (Holdings){0};
    if (score) {
        memory_storage_put(&picked->files, "score (1).dat", buffer_bytes(score));
        memcpy(picked->held.games, from->held.games, sizeof picked->held.games);
    }
    if (number) {
        rig_put_replay(&picked->files, "TH8_01.RPY", number);
        picked->held.replays[number] = true;
    }
}

static void export_all(Device *device, const Storage *storage) {
    (void)storage;
    Bundle *zip = &world.exports[roll(2)];
    rig_launch(device->storage);
    rig_export(device->storage, &zip->files);
    zip->held = device->held;
}

static void restore(Device *device, const Storage *storage) {
    merge(device, storage, &world.exports[roll(2)], MERGE_RESTORE);
}

static void delete_a_replay(Device *device, const Storage *storage) {
    SaveName path = any_replay(device->storage, "replay");
    int number = number_in(device->storage, path.text);
    SaveName entry;
    Error error;
    if (number && bin_move(storage, path.text, &entry, &error))
        device->deleted[number] = true;
}

static void bring_one_back(Device *device, const Storage *storage) {
    SaveName path = any_replay(device->storage, "bin");
    int number = number_in(device->storage, path.text);
    device->deleted[number] = false;
    if (number && !saves_bring_back(storage, name_in_path(path.text)).counts.failed)
        assert_int_equal(rig_copies(device->storage, "replay", number), 1);
}

static void lose_the_score_file(Device *device, const Storage *storage) {
    int number = ++world.last_number;
    Error error;
    device->held.games[number] = rig_play_session(device->storage, number);
    assert_true(roll(2) ? storage_remove(device->storage, "score.dat", &error)
                        : storage_write(device->storage, "score.dat", (Bytes){0}, &error));
    rig_launch(storage);
}

static void check(const Device *device, bool with_replays) {
    const Score *score = rig_stored(device->storage);
    rig_count_games(score);
    for (int number = 1; number <= world.last_number; number++) {
        assert_true(!device->held.games[number] || rig_holds(score, number));
        if (!with_replays)
            continue;
        int listed = rig_copies(device->storage, "replay", number);
        assert_true(listed <= !device->deleted[number]);
        assert_true(!device->held.replays[number] || listed ||
                    rig_copies(device->storage, "bin", number));
    }
}

static void step(bool with_replays) {
    static void (*const EVENTS[])(Device *, const Storage *) = {play,
                                                                play,
                                                                play_in_a_folder,
                                                                play_in_a_folder,
                                                                choose_a_folder,
                                                                import,
                                                                export_all,
                                                                restore,
                                                                restore,
                                                                delete_a_replay,
                                                                bring_one_back,
                                                                lose_the_score_file};
    Device *device = &world.devices[roll(2)];
    FaultyStorage faulty;
    faulty_storage_open(&faulty, device->storage);
    int fault = roll(4);
    if (fault == 0)
        faulty.calls_to_live = roll(roll(2) ? 16 : 40);
    else if (fault == 1)
        faulty.failing_writes = (uint32_t)roll(1 << 30);
    EVENTS[roll(COUNT_OF(EVENTS))](device, &faulty.storage);
    check(device, with_replays);
}

void history_run(uint64_t seed, const Storage *one, const Storage *other) {
    print_message("seed %llu\n", (unsigned long long)seed);
    memset(&world, 0, sizeof world);
    world.random = seed;
    world.devices[0].storage = one;
    world.devices[1].storage = other;
    Bundle *const bundles[] = {&world.folders[0], &world.folders[1], &world.exports[0],
                               &world.exports[1], &world.picked};
    for (int i = 0; i < COUNT_OF(bundles); i++)
        memory_storage_open(&bundles[i]->files);
    for (int i = 0; i < 2; i++)
        score_init(&world.originals[i]);

    for (int i = 0; i < STEPS; i++)
        step(i % 4 == 0);

    // With no more faults, everything goes to one device, from there to the other, and back.
    for (int turn = 0; turn < 3; turn++) {
        Device *device = &world.devices[turn % 2];
        for (int i = 0; i < 4; i++) {
            MergeKind kind = i < 2 ? MERGE_GAME_FOLDER : MERGE_RESTORE;
            assert_int_equal(rig_merge(device->storage, &bundles[i]->files, kind).counts.failed, 0);
            gain(&device->held, &bundles[i]->held);
        }
        export_all(device, NULL);
        check(device, true);
    }
    assert_int_equal(rig_stored_games(one), rig_stored_games(other));
    for (int i = 0; i < COUNT_OF(bundles); i++)
        memory_storage_close(&bundles[i]->files);
}
