#include "game/knowledge/vd-report.h"

#include "base/vd-limits.h"
#include "game/knowledge/vd-false-story.h"
#include "game/knowledge/vd-survey.h"
#include "game/model/vd-name.h"
#include "map/vd-corners.h"

GPtrArray *vd_troops_list(const int stands[VD_N_ARMS])
{
  GPtrArray *troops = vd_value_list_new();
  for (int arm = 0; arm < VD_N_ARMS; arm++)
    if (stands[arm] > 0)
      g_ptr_array_add(
          troops,
          vd_value_branch(&vd_troops_shape, &(VdTroops){(VdArm)arm, MIN(stands[arm], VD_MAX_ID)}));
  return troops;
}

/* `vague` is what the story is of; with NULL, it is a false one. */
static void draw_story(const VdGame *game, VdScouting *scouting, const int vague[VD_N_ARMS])
{
  VdDice dice = {game->seed, "story", scouting->piece, game->turn,
                 game->round * (VD_DIE_FACES + 1) + scouting->die};
  int story[VD_N_ARMS];
  if (vague != NULL)
    vd_vague_story(vague, &dice, story);
  else
    vd_false_story(game, scouting, &dice, story);
  g_ptr_array_unref(scouting->story);
  scouting->story = vd_troops_list(story);
}

VdScouting *vd_report_read(const VdGame *game, const VdScouting *scouting, gboolean afresh)
{
  VdScouting *read = vd_scouting_copy(scouting);
  if (read->contents != VD_CONTENTS_TYPED) {
    g_ptr_array_unref(read->findings);
    read->findings = vd_survey_list(game, read);
  }
  vd_survey_resolve(game, read);
  if (!read->rewritten && (afresh || !vd_scouting_same_results(read, scouting))) {
    int vague[VD_N_ARMS];
    vd_survey_add_up(read->findings, VD_RESULT_VAGUE, vague);
    draw_story(game, read, read->result != VD_RESULT_FALSE ? vague : NULL);
  }
  return read;
}

/* A new array of VdStands. */
static GArray *list_stands(const VdGame *game, const VdScouting *scouting)
{
  GArray *list = g_array_new(FALSE, FALSE, sizeof(VdStands));
  VD_EACH (const VdFinding, finding, scouting->findings) {
    VdStands stands = {0, finding->arm, finding->stands, finding};
    if (scouting->contents == VD_CONTENTS_TYPED) {
      g_array_append_val(list, stands);
      continue;
    }
    for (guint p = 0; p < finding->pieces->len; p++) {
      stands.piece = g_array_index(finding->pieces, int, p);
      stands.stands = vd_survey_count(game, scouting, vd_game_piece(game, stands.piece));
      g_array_append_val(list, stands);
    }
  }
  return list;
}

/* How many stands two scouts have both found. In two areas, they are others if they can be. */
static int count_shared(const VdGame *game, const VdStands *a, const VdStands *b, gboolean one_area)
{
  if (a->piece == 0 || b->piece == 0) {
    const gboolean alike = a->arm == b->arm && a->finding->dug_in == b->finding->dug_in &&
                           a->finding->camouflaged == b->finding->camouflaged;
    return one_area && alike ? MIN(a->stands, b->stands) : 0;
  }
  if (a->piece != b->piece)
    return 0;
  const int hidden = vd_piece_count_hidden(vd_game_piece(game, a->piece));
  return one_area ? MIN(a->stands, b->stands) : MAX(a->stands + b->stands - hidden, 0);
}

/* Raises each of `taken` to as many of those stands as the other scout places. */
static void count_taken(const VdGame *game, const VdScouting *scouting, const GArray *found,
                        const VdScouting *waiting, int *taken)
{
  const gboolean one_area = vd_name_same(scouting->area, waiting->area);
  if (!one_area && scouting->picks->len == 0 && waiting->picks->len == 0)
    return;
  const gboolean friends =
      vd_game_piece(game, scouting->piece)->side == vd_game_piece(game, waiting->piece)->side;
  g_autoptr(VdScouting) other = vd_report_read(game, waiting, FALSE);
  g_autoptr(GArray) theirs = list_stands(game, other);
  for (guint i = 0; i < found->len; i++) {
    const VdStands *ours = &g_array_index(found, VdStands, i);
    int shared = 0;
    VD_EACH_IN (const VdStands, placed, theirs) {
      /* Each is placed once, by the first report; but typed stands do not place an element. */
      const gboolean ours_to_place =
          ours->finding->result == VD_RESULT_PLACED &&
          (other->id > scouting->id || (ours->piece != 0 && placed->piece == 0));
      if (placed->finding->result == VD_RESULT_PLACED && !ours_to_place &&
          (friends || (ours->piece != 0 && placed->piece != 0)))
        shared += count_shared(game, ours, placed, one_area);
    }
    taken[i] = MAX(taken[i], MIN(shared, ours->stands));
  }
}

/* Fills in what is placed, and mends the story. Returns whether the scout has spotted anything. */
static gboolean reconcile(const VdGame *game, VdReportDraft *draft)
{
  VdScouting *scouting = draft->scouting;
  g_autoptr(GArray) found = list_stands(game, scouting);
  g_autofree int *taken = g_new0(int, found->len + 1);
  VD_EACH (const VdScouting, other, game->scoutings)
    if (other->id != scouting->id && other->piece != 0)
      count_taken(game, scouting, found, other, taken);

  int vague[VD_N_ARMS] = {0};
  gboolean overtaken = FALSE;
  for (guint i = 0; i < found->len; i++) {
    VdStands left = g_array_index(found, VdStands, i);
    const VdResult result = left.finding->result;
    left.stands -= taken[i];
    overtaken |= taken[i] > 0 && (result == VD_RESULT_VAGUE || result == VD_RESULT_FALSE);
    if (result == VD_RESULT_VAGUE)
      vague[left.arm] += left.stands;
    else if (result == VD_RESULT_PLACED && left.stands > 0)
      g_array_append_val(draft->placed, left);
  }
  if (overtaken && !scouting->rewritten)
    draw_story(game, scouting, vague);
  draft->outdated = scouting->rewritten && (draft->changed || overtaken);
  return overtaken || (scouting->result == VD_RESULT_PLACED && found->len > 0);
}

/* Stands on the table are there for all to see, so this gives nothing away. */
static gboolean shows_enemy(const VdGame *game, const VdScouting *scouting)
{
  const int side = vd_game_piece(game, scouting->piece)->side;
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side != side && piece->unit->kind == VD_KIND_HIDDEN &&
        piece->state == VD_STATE_FIGURES &&
        vd_name_same(piece->seen_in != NULL ? piece->seen_in : piece->unit->area, scouting->area))
      return TRUE;
  return FALSE;
}

/* A new string. A target covers only part of its area, which must not be called empty for that. */
static char *name_place(const VdScouting *scouting)
{
  VdPoint point;
  if (scouting->target == NULL || vd_point_parse(scouting->area, &point, NULL))
    return g_strdup(scouting->area);
  g_autofree char *x = vd_decimal_to_code(scouting->target->pose->x);
  g_autofree char *y = vd_decimal_to_code(scouting->target->pose->y);
  g_autofree char *place = g_strdup_printf("%s (%s, %s)", scouting->area, x, y);
  return g_strdup(g_utf8_strlen(place, -1) <= VD_MAX_TEXT ? place : scouting->area);
}

static void word(const VdGame *game, VdReportDraft *draft, gboolean spotted)
{
  const VdScouting *scouting = draft->scouting;
  g_autofree char *place = name_place(scouting);
  VdPhrase phrase = {.name = vd_game_piece(game, scouting->piece)->unit->name, .other = place};
  if (spotted)
    vd_phrases_add(draft->told,
                   VD_WORDS(REPORT_SPOTTED, .name = phrase.name, .other = phrase.other));
  if (scouting->text != NULL) {
    phrase.code = spotted ? VD_PHRASE_TEXT : VD_PHRASE_REPORT_WORDS;
    phrase.text = scouting->text;
  } else if (scouting->story->len > 0) {
    phrase.code = spotted ? VD_PHRASE_REPORT_ALSO : VD_PHRASE_REPORT_TROOPS;
    phrase.troops = scouting->story;
  } else if (spotted) {
    return;
  } else if (scouting->result == VD_RESULT_FAILED) {
    phrase.code = VD_PHRASE_REPORT_NOTHING;
  } else {
    phrase.code = shows_enemy(game, scouting) ? VD_PHRASE_REPORT_NO_MORE : VD_PHRASE_REPORT_EMPTY;
  }
  vd_phrases_add(draft->told, &phrase);
}

VdReportDraft *vd_report_draft_new(const VdGame *game, const VdScouting *waiting)
{
  VdReportDraft *draft = g_new0(VdReportDraft, 1);
  draft->scouting = vd_report_read(game, waiting, FALSE);
  draft->changed = !vd_scouting_same_results(draft->scouting, waiting);
  draft->placed = g_array_new(FALSE, FALSE, sizeof(VdStands));
  draft->told = vd_value_list_new();
  word(game, draft, reconcile(game, draft));
  return draft;
}

void vd_report_draft_free(VdReportDraft *draft)
{
  vd_scouting_unref(draft->scouting);
  g_array_unref(draft->placed);
  g_ptr_array_unref(draft->told);
  g_free(draft);
}

GPtrArray *vd_report_draft_describe(const VdReportDraft *draft)
{
  GPtrArray *phrases = vd_value_list_share(draft->told);
  int stands[VD_N_ARMS] = {0};
  VD_EACH_IN (const VdStands, placed, draft->placed)
    stands[placed->arm] += placed->stands;
  g_autoptr(GPtrArray) troops = vd_troops_list(stands);
  if (troops->len > 0)
    vd_phrases_add(phrases, VD_WORDS(WILL_PLACE, .troops = troops));
  if (draft->outdated)
    vd_phrases_add(phrases, VD_WORDS(STORY_OUTDATED, .name = draft->scouting->area));
  return phrases;
}
