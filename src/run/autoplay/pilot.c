#include "run/autoplay/pilot.h"

enum { DIRECTION_COUNT = 8, MOVE_COUNT = 2 * DIRECTION_COUNT + 1, STAY = MOVE_COUNT - 1 };
enum { PANIC_FRAMES = 2 };

#define HOME ((Vec2){FIELD_WIDTH / 2, 376.0F})
#define HIT_COST 4000.0F
#define CLOSENESS_COST 0.11F
#define FADING 0.9F // of costs, for each frame ahead: the forecast grows less sure
#define WORRYING_COST 60.0F

typedef struct Move {
    Buttons buttons;
    Vec2 step;
} Move;

// One move for some frames, and then another.
typedef struct Plan {
    int first, frames, second;
    float cost;
    int hit_in; // frames, or FORECAST_FRAMES
} Plan;

typedef struct Planner {
    const Forecast *forecast;
    Move moves[MOVE_COUNT];
    Vec2 start, goal;
    int harmless_frames;
    Plan best;
} Planner;

static void list_moves(Move moves[MOVE_COUNT], const World *world, const Assets *assets) {
    static const int8_t WAYS[DIRECTION_COUNT][2] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                                    {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const float speeds[2][2] = {
        {assets->sht[1].focused_speed, assets->sht[1].focused_diagonal_speed},
        {assets->sht[0].speed, assets->sht[0].diagonal_speed}};
    for (int i = 0; i < STAY; i++) {
        const int8_t *way = WAYS[i % DIRECTION_COUNT];
        bool fast = i >= DIRECTION_COUNT;
        float speed =
            speeds[fast][way[0] && way[1]] * world->tempo.speed * world->player.speed_factor;
        moves[i].step = (Vec2){(float)way[0] * speed, (float)way[1] * speed};
        moves[i].buttons = (Buttons)((fast ? 0 : BUTTON_FOCUS) |
                                     (way[0] < 0   ? BUTTON_LEFT
                                      : way[0] > 0 ? BUTTON_RIGHT
                                                   : 0) |
                                     (way[1] < 0   ? BUTTON_UP
                                      : way[1] > 0 ? BUTTON_DOWN
                                                   : 0));
    }
    moves[STAY] = (Move){.buttons = BUTTON_FOCUS};
}

static float bounded(float value, float least, float most) {
    return value < least ? least : value > most ? most : value;
}

static float straying_cost(const Planner *planner, Vec2 position) {
    const float corner_margin = 40.0F;
    float from_side = FIELD_WIDTH / 2 - fabsf(position.x - FIELD_WIDTH / 2);
    float cornered = bounded(corner_margin - from_side, 0.0F, corner_margin) +
                     bounded(position.y + corner_margin - FIELD_HEIGHT, 0.0F, corner_margin);
    return 0.012F * fabsf(position.x - planner->goal.x) +
           0.008F * fabsf(position.y - planner->goal.y) + 0.03F * cornered;
}

static void consider(Planner *planner, int first, int frames, int second) {
    Plan plan = {first, frames, second, first >= DIRECTION_COUNT && first != STAY ? 0.4F : 0.0F,
                 FORECAST_FRAMES};
    Vec2 position = planner->start;
    float weight = 1.0F;
    for (int ahead = 0; ahead < FORECAST_FRAMES; ahead++) {
        position = vec2_add(position, planner->moves[ahead < frames ? first : second].step);
        position = (Vec2){bounded(position.x, 8.0F, FIELD_WIDTH - 8.0F),
                          bounded(position.y, 16.0F, FIELD_HEIGHT - 16.0F)};
        float gap = ahead < planner->harmless_frames
                        ? FORECAST_SAFE_GAP
                        : forecast_gap(&planner->forecast->frames[ahead], position);
        float closeness = FORECAST_SAFE_GAP - gap;
        plan.cost +=
            weight * (gap > 0.5F ? CLOSENESS_COST * closeness * closeness / (1.0F + gap / 4)
                                 : HIT_COST + closeness) +
            weight * straying_cost(planner, position);
        if (plan.cost >= planner->best.cost)
            return;
        if (gap <= 0.0F)
            plan.hit_in = int_min(plan.hit_in, ahead);
        weight *= FADING;
    }
    planner->best = plan;
}

static void plan_ahead(Planner *planner, int last_move) {
    static const int SHORT_STEPS[] = {2, 6, 14, FORECAST_FRAMES};
    static const int TURNING_POINTS[] = {2, 6, 12};
    planner->best.cost = INFINITY;
    consider(planner, STAY, FORECAST_FRAMES, STAY);
    for (int i = 0; i < STAY; i++)
        for (int k = 0; k < COUNT_OF(SHORT_STEPS); k++)
            consider(planner, (last_move + i) % STAY, SHORT_STEPS[k], STAY);
    for (int k = 0; k < COUNT_OF(TURNING_POINTS) && planner->best.cost > WORRYING_COST; k++)
        for (int first = 0; first < MOVE_COUNT; first++)
            for (int second = 0; second < STAY; second++)
                consider(planner, first, TURNING_POINTS[k], second);
}

static bool is_precious(int type) {
    return type >= ITEM_BIG_POWER && type <= ITEM_EXTEND;
}

// Under the boss, else at an item in reach, else under the nearest enemy.
static Vec2 choose_goal(const World *world) {
    Vec2 player = vec3_xy(world->player.pos);
    Vec2 goal = HOME;
    float nearest = INFINITY;
    SLOT_SET_EACH (slot, world->enemies.live, ENEMY_CAPACITY) {
        const Enemy *enemy = &world->enemies.slots[slot];
        Vec2 at = vec3_xy(enemy->field_pos);
        float distance = enemy->is_boss ? -1.0F : 100.0F + fabsf(at.x - player.x);
        if (enemy->takes_shots && !enemy->hidden && field_touches(at.x, at.y, 0.0F, 0.0F) &&
            at.y < player.y && distance < nearest) {
            nearest = distance;
            goal.x = at.x;
        }
    }
    ITEMS_EACH (slot, &world->items) {
        const Item *item = &world->items.slots[slot];
        float distance =
            square_distance(item->pos, player) - (is_precious(item->type) ? FIELD_HEIGHT : 0.0F);
        if (item->state == ITEM_FALLING && item->pos.y > 220.0F && distance < nearest) {
            nearest = distance;
            goal = (Vec2){item->pos.x, bounded(item->pos.y + 24.0F, 0.0F, 420.0F)};
        }
    }
    return goal;
}

static Buttons read_dialogue(const Pilot *pilot, const World *world) {
    const Dialogue *dialogue = &world->dialogue;
    bool choosing =
        dialogue->lines[1 - dialogue->choice].color.r < dialogue->lines[dialogue->choice].color.r;
    if (world->game.frame % 2)
        return BUTTON_SKIP;
    if (choosing && dialogue->choice != pilot->wants_final_b)
        return pilot->wants_final_b ? BUTTON_DOWN : BUTTON_UP;
    return BUTTON_SKIP | BUTTON_SHOOT;
}

Buttons pilot_buttons(Pilot *pilot, const World *world, const Assets *assets) {
    const Player *player = &world->player;
    if (world->dialogue.active)
        return read_dialogue(pilot, world);
    bool may_bomb = world->game.last_spell == LAST_SPELL_NONE && !(world->input.held & BUTTON_BOMB);
    if (player->state == PLAYER_DYING)
        return may_bomb ? BUTTON_BOMB : 0;

    forecast_update(&pilot->forecast, world, assets);
    Planner planner = {.forecast = &pilot->forecast,
                       .start = vec3_xy(player->pos),
                       .goal = choose_goal(world),
                       .harmless_frames = player->state == PLAYER_INVULNERABLE
                                              ? player->state_timer.current - FORECAST_FRAMES
                                              : 0};
    list_moves(planner.moves, world, assets);
    plan_ahead(&planner, pilot->last_move);
    pilot->last_move = planner.best.first;
    bool cornered = planner.best.hit_in < PANIC_FRAMES && player->state == PLAYER_NORMAL;
    return (Buttons)(BUTTON_SHOOT | planner.moves[planner.best.first].buttons |
                     (cornered && may_bomb ? BUTTON_BOMB : 0));
}
