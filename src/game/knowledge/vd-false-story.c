#include "game/knowledge/vd-false-story.h"

#include "game/knowledge/vd-areas.h"
#include "game/knowledge/vd-survey.h"
#include "game/map/vd-footprints.h"
#include "game/model/vd-name.h"
#include "game/model/vd-scouting.h"

enum { USUAL_STANDS = 3, MOST_TRIES = 30, TARGETS = 12, MOST_TARGET_TRIES = 300, SHARES = 1 << 20 };
/* In percent. Never always, or a player who knows that an area is held could trust any count. */
enum { MOST_CALLED_EMPTY = 90 };

/* Where a story's troops come from. Each serves only if the one before gives no story. */
typedef enum { IN_TARGETS, HIDDEN_ELEMENTS, ALL_ELEMENTS, OTHER_PIECES, N_SOURCES } Source;

typedef struct {
  int stands[VD_N_ARMS];
} Troops;

/* A card or a marker lends only its type: a whole division in a wood would be a plain lie. */
static int count_lent(const VdGame *game, const VdPiece *piece, Source source)
{
  if (source == HIDDEN_ELEMENTS)
    return vd_game_is_present(game, piece) ? vd_piece_count_hidden(piece) : 0;
  if (piece->unit->kind == VD_KIND_HIDDEN)
    return source == ALL_ELEMENTS ? piece->unit->stands : 0;
  return source == OTHER_PIECES && piece->unit->real ? USUAL_STANDS : 0;
}

/* A new array with a list of VdFinding for each area that the scout's enemies hold. */
static GPtrArray *list_held(const VdGame *game, const VdScouting *scouting, Source source)
{
  GPtrArray *held = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) by_area = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const int side = vd_game_piece(game, scouting->piece)->side;
  VD_EACH (const VdPiece, piece, game->pieces) {
    const VdUnit *unit = piece->unit;
    const int stands = piece->side != side ? count_lent(game, piece, source) : 0;
    if (stands == 0)
      continue;
    g_autofree char *key = vd_name_key(unit->area);
    GPtrArray *findings = unit->area != NULL ? g_hash_table_lookup(by_area, key) : NULL;
    if (findings == NULL) {
      findings = vd_value_list_new();
      g_ptr_array_add(held, findings);
      g_hash_table_insert(by_area, g_steal_pointer(&key), findings);
    }
    vd_findings_add(findings, (VdFinding){unit->arm, stands, unit->dug_in, unit->camouflaged});
  }
  return held;
}

/* A new array of VdPoint: the stands of the scout's hidden enemies. */
static GArray *list_stands(const VdGame *game, const VdScouting *scouting)
{
  GArray *all = g_array_new(FALSE, FALSE, sizeof(VdPoint));
  const int side = vd_game_piece(game, scouting->piece)->side;
  VD_EACH (const VdPiece, piece, game->pieces) {
    if (piece->side == side || piece->pose == NULL || count_lent(game, piece, HIDDEN_ELEMENTS) == 0)
      continue;
    g_autoptr(GArray) stands = vd_element_list_stands(game, piece);
    g_array_append_vals(all, stands->data, stands->len);
  }
  return all;
}

static double draw_offset(VdDice *dice, int milli)
{
  return milli / 1000.0 * ((vd_dice_draw(dice, 100) + 0.5) / 100 - 0.5);
}

/* A new list of VdFinding: what a target like the scout's holds, if it is laid anyhow on that
 * point. */
static GPtrArray *survey_around(const VdGame *game, const VdScouting *scouting, VdPoint point,
                                VdDice *dice)
{
  VdTarget target = *scouting->target;
  const int facing = target.pose->facing;
  point = vd_point_along(point, facing, draw_offset(dice, target.depth));
  point = vd_point_along(point, facing + 90, draw_offset(dice, target.width));
  g_autoptr(VdPose) pose = vd_pose_at(vd_game_clamp_point(game, point), facing);
  target.pose = pose;
  g_autoptr(GPtrArray) no_picks = vd_value_list_new();
  return vd_survey_list(game, &(VdScouting){.piece = scouting->piece,
                                            .area = scouting->area,
                                            .picks = no_picks,
                                            .target = &target});
}

/* As list_held(), for a sample of the targets that hold any stands. None, if the scout has none. */
static GPtrArray *list_held_targets(const VdGame *game, const VdScouting *scouting, VdDice *dice)
{
  GPtrArray *held = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  if (game->map == NULL || scouting->target == NULL)
    return held;
  g_autoptr(GArray) stands = list_stands(game, scouting);
  for (int tries = 0; stands->len > 0 && held->len < TARGETS && tries < MOST_TARGET_TRIES;
       tries++) {
    const VdPoint stand = g_array_index(stands, VdPoint, vd_dice_draw(dice, (int)stands->len));
    g_autoptr(GPtrArray) findings = survey_around(game, scouting, stand, dice);
    int count = 0;
    VD_EACH (const VdFinding, finding, findings)
      count += finding->stands;
    /* Each of its stands could have led to this target, so a full one is kept that much less. */
    if (count > 0 && vd_dice_draw(dice, count) == 0)
      g_ptr_array_add(held, g_steal_pointer(&findings));
  }
  return held;
}

/* Adds the report of each die that gives a vague result there, with nothing placed. */
static void add_true_reports(GArray *reports, const VdGame *game, const VdScouting *scouting,
                             GPtrArray *findings)
{
  for (int die = 1; die <= VD_DIE_FACES; die++) {
    VdScouting trial = {.piece = scouting->piece,
                        .die = die,
                        .findings = findings,
                        .modifiers = scouting->modifiers};
    vd_survey_resolve(game, &trial);
    if (trial.result == VD_RESULT_VAGUE ||
        (trial.result == VD_RESULT_PLACED && findings->len == 0)) {
      Troops troops;
      vd_survey_add_up(findings, VD_RESULT_VAGUE, troops.stands);
      g_array_append_val(reports, troops);
    }
  }
}

/* Only a held area can be called empty falsely, so those make up for the ones that cannot. */
static gboolean calls_it_empty(const VdGame *game, const VdScouting *scouting, guint held,
                               guint true_stories, VdDice *dice)
{
  /* Nearly all the targets that could be laid on a table are empty. */
  if (scouting->target != NULL)
    return vd_dice_draw(dice, 100) < MOST_CALLED_EMPTY;
  g_autoptr(GPtrArray) areas = vd_areas_list(game);
  g_autoptr(GPtrArray) nothing = vd_value_list_new();
  g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(Troops));
  add_true_reports(faces, game, scouting, nothing);
  /* If only held areas have names so far, scouts will still try others. */
  const guint all = areas->len > held ? areas->len : held + held / 2 + 1;
  const double true_empties = (double)(all - held) * faces->len;
  const double share = true_empties / MAX(true_empties + true_stories, 1);
  return vd_dice_draw(dice, 100) < MIN(100 * share * all / MAX(held, 1), MOST_CALLED_EMPTY);
}

/* The same for each scout of a side who looks into that area, on any turn. */
static VdDice area_dice(const VdGame *game, const VdScouting *scouting, const char *purpose)
{
  g_autofree char *key = vd_name_key(scouting->area);
  return (VdDice){game->seed, purpose, (int)(g_str_hash(key) & G_MAXINT),
                  .occurrence = vd_game_piece(game, scouting->piece)->side};
}

void vd_false_story(const VdGame *game, const VdScouting *scouting, VdDice *dice,
                    int story[VD_N_ARMS])
{
  VdDice targets = area_dice(game, scouting, "false-targets");
  VdDice choice = area_dice(game, scouting, "false-story");
  g_autoptr(GArray) reports = g_array_new(FALSE, FALSE, sizeof(Troops));
  VdArm arm_held = VD_ARM_INFANTRY;
  guint n_held = 0;
  for (Source source = 0; source < N_SOURCES && reports->len == 0; source++) {
    g_autoptr(GPtrArray) held = source == IN_TARGETS ? list_held_targets(game, scouting, &targets)
                                                     : list_held(game, scouting, source);
    n_held = held->len;
    for (guint i = 0; i < n_held; i++) {
      GPtrArray *findings = held->pdata[i];
      arm_held = ((const VdFinding *)findings->pdata[0])->arm;
      add_true_reports(reports, game, scouting, findings);
    }
  }
  /* The table, as edited, has no vague result for any of the enemy's troops. */
  if (reports->len == 0) {
    Troops any = {0};
    any.stands[arm_held] = USUAL_STANDS;
    g_array_append_val(reports, any);
  }

  int truth[VD_N_ARMS];
  vd_survey_add_up(scouting->findings, -1, truth);
  if (scouting->findings->len == 0 ||
      !calls_it_empty(game, scouting, n_held, reports->len, &choice)) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      /* As a share of the list, which is longer for one kind of scout than for another. */
      const gsize index = (gsize)vd_dice_draw(&choice, SHARES) * reports->len / SHARES;
      vd_vague_story(g_array_index(reports, Troops, index).stands, dice, story);
      if (!vd_story_could_be_true(truth, story))
        return;
    }
  }
  memset(story, 0, VD_N_ARMS * sizeof *story);
}
