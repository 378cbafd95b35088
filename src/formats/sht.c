#include "formats/sht.h"

static Vec2 read_vec2(Reader *reader) {
    float x = reader_f32(reader);
    return (Vec2){x, reader_f32(reader)};
}

static void read_header(Reader *reader, Sht *sht) {
    sht->reserved = reader_u16(reader);
    sht->level_count = reader_u16(reader);
    sht->bombs_per_life = reader_f32(reader);
    sht->deathbomb_frames = reader_i32(reader);
    sht->hit_size = reader_f32(reader);
    sht->graze_size = reader_f32(reader);
    sht->item_pull_speed = reader_f32(reader);
    sht->collect_size = reader_f32(reader);
    sht->collect_line = reader_f32(reader);
    sht->unused = reader_i32(reader);
    sht->speed = reader_f32(reader);
    sht->focused_speed = reader_f32(reader);
    sht->diagonal_speed = reader_f32(reader);
    sht->focused_diagonal_speed = reader_f32(reader);
    sht->item_fall_speed = reader_f32(reader);
}

// False at the end of the list.
static bool read_shot(Reader *reader, ShtShot *shot) {
    shot->interval = reader_i16(reader);
    if (shot->interval < 0)
        return false;
    shot->phase = reader_i16(reader);
    shot->offset = read_vec2(reader);
    shot->size = read_vec2(reader);
    shot->angle = reader_f32(reader);
    shot->speed = reader_f32(reader);
    shot->damage = reader_i16(reader);
    shot->side = reader_i16(reader);
    shot->origin = reader_i16(reader);
    shot->kind = reader_i16(reader);
    shot->script = reader_i16(reader);
    shot->sound = reader_i16(reader);
    shot->launch = reader_i32(reader);
    shot->flight = reader_i32(reader);
    shot->look = reader_i32(reader);
    shot->impact = reader_i32(reader);
    return !reader->failed;
}

static bool read_shots(Reader reader, Sht *sht, ShtLevel *level, Error *error) {
    level->first_shot = sht->shot_count;
    for (ShtShot shot; read_shot(&reader, &shot); level->shot_count++) {
        if (sht->shot_count == SHT_SHOT_CAPACITY)
            return error_set(error, "the file has more than %d shots", SHT_SHOT_CAPACITY);
        sht->shots[sht->shot_count++] = shot;
    }
    return !reader.failed || error_set(error, "its shots run past the end of the file");
}

bool sht_read(Bytes bytes, Sht *sht, Error *error) {
    memset(sht, 0, sizeof *sht);
    Reader reader = reader_at(bytes, 0);
    read_header(&reader, sht);
    if (reader.failed)
        return error_set(error, "too short to be a shot table");
    if (sht->level_count == 0 || sht->level_count > SHT_LEVEL_CAPACITY)
        return error_set(error, "has %d power levels, not 1 to %d", sht->level_count,
                         SHT_LEVEL_CAPACITY);

    uint32_t offsets[SHT_LEVEL_CAPACITY];
    for (int i = 0; i < sht->level_count; i++) {
        offsets[i] = reader_u32(&reader);
        int32_t power_below = reader_i32(&reader);
        if (reader.failed)
            return error_set(error, "its power levels run past the end of the file");

        // Levels that share a list share its shots: a laser lasts while its shot stays the same.
        int twin = 0;
        while (offsets[twin] != offsets[i])
            twin++;
        if (twin < i)
            sht->levels[i] = sht->levels[twin];
        else if (!read_shots(reader_at(bytes, offsets[i]), sht, &sht->levels[i], error))
            return error_prefix(error, "power level %d", i);
        sht->levels[i].power_below = power_below;
    }
    return true;
}

const ShtLevel *sht_level_for_power(const Sht *sht, int power) {
    int level = 0;
    while (level + 1 < sht->level_count && power >= sht->levels[level].power_below)
        level++;
    return &sht->levels[level];
}
