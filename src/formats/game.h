// The numbers by which files and scripts name stages, difficulties and characters.
#pragma once

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_LUNATIC,
    DIFFICULTY_EXTRA,
    DIFFICULTY_COUNT,
} Difficulty;

typedef enum StageId {
    STAGE_1,
    STAGE_2,
    STAGE_3,
    STAGE_4A,
    STAGE_4B,
    STAGE_5,
    STAGE_6A,
    STAGE_6B,
    STAGE_EXTRA,
    STAGE_COUNT,
} StageId;

// Four teams, then each team's human and youkai alone.
typedef enum ShotType {
    SHOT_REIMU_YUKARI,
    SHOT_MARISA_ALICE,
    SHOT_SAKUYA_REMILIA,
    SHOT_YOUMU_YUYUKO,
    SHOT_REIMU,
    SHOT_YUKARI,
    SHOT_MARISA,
    SHOT_ALICE,
    SHOT_SAKUYA,
    SHOT_REMILIA,
    SHOT_YOUMU,
    SHOT_YUYUKO,
    SHOT_TYPE_COUNT,
} ShotType;

enum { TEAM_COUNT = 4, SPELL_CARD_COUNT = 222 };

// Gameplay positions are relative to the field's top left corner.
#define SCREEN_WIDTH 640
#define SCREEN_HEIGHT 480
#define FIELD_LEFT 32.0F
#define FIELD_TOP 16.0F
#define FIELD_WIDTH 384.0F
#define FIELD_HEIGHT 448.0F

static inline int shot_team(int shot) {
    return shot < TEAM_COUNT ? shot : (shot - TEAM_COUNT) / 2;
}

static inline int shot_is_solo_human(int shot) {
    return shot >= TEAM_COUNT && shot % 2 == 0;
}

static inline int shot_is_solo_youkai(int shot) {
    return shot >= TEAM_COUNT && shot % 2 == 1;
}
