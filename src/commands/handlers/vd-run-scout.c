#include "commands/handlers/vd-steps.h"

#include "game/model/vd-name.h"

#include <glib/gi18n.h>

/* The scouting action: S1 to S4. */

enum { MOST_STANDS = 1000000 };

/* Elements are resolved together if they are of one type and stand alike. */
static VdFinding *add_stands(GPtrArray *findings, VdFinding kind)
{
  kind.dug_in = kind.dug_in && kind.arm == VD_ARM_ARTILLERY;
  guint place = 0;
  for (guint i = 0; i < findings->len; i++) {
    VdFinding *finding = findings->pdata[i];
    if (finding->arm == kind.arm && finding->dug_in == kind.dug_in &&
        finding->camouflaged == kind.camouflaged) {
      finding->stands = MIN(finding->stands + kind.stands, MOST_STANDS);
      return finding;
    }
    if (finding->arm <= kind.arm)
      place = i + 1;
  }
  VdFinding *finding = vd_value_branch(&vd_finding_shape, &kind);
  g_ptr_array_insert(findings, (int)place, finding);
  return finding;
}

static gboolean parse_item(const char *item, GPtrArray *findings, GError **error)
{
  g_autofree char *folded = vd_text_fold(item);
  g_auto(GStrv) words = g_strsplit_set(folded, " -", -1);
  static const char *const FILLERS[] = {"", "in", "of", "stand", "stands", NULL};
  VdFinding kind = {0};
  int arm = -1;
  gboolean understood = folded[0] != '-';
  for (char **word = words; *word != NULL; word++) {
    if (g_str_equal(*word, "dug"))
      kind.dug_in = TRUE;
    else if (g_str_equal(*word, "camouflaged"))
      kind.camouflaged = TRUE;
    else if (arm < 0 && vd_term_find(vd_arms, *word) >= 0)
      arm = vd_term_find(vd_arms, *word);
    else if (!g_strv_contains(FILLERS, *word))
      understood &= kind.stands == 0 && vd_text_to_int(*word, 1, VD_MAX_COUNT, &kind.stands, NULL);
  }
  if (!understood || arm < 0 || kind.stands == 0)
    return vd_refuse(error,
                     _("“%s” is not a number of stands and a troop type, such as “4 infantry” or "
                       "“2 artillery dug-in”."),
                     item);
  kind.arm = (VdArm)arm;
  add_stands(findings, kind);
  return TRUE;
}

gboolean vd_step_parse_troops(const char *text, GPtrArray *findings, GError **error)
{
  if (vd_text_same(text, "none") || vd_text_same(text, "empty"))
    return TRUE;
  g_auto(GStrv) items = g_strsplit_set(text, ",;", -1);
  for (char **item = items; *item != NULL; item++)
    if (!parse_item(g_strstrip(*item), findings, error))
      return FALSE;
  return TRUE;
}

/* Returns whether that area is known: an element is listed in it, or it was named earlier. */
static gboolean survey(const VdGame *game, const VdPiece *scout, const char *area,
                       GPtrArray *findings)
{
  gboolean listed = FALSE;
  for (guint i = 0; !listed && i < game->areas->len; i++)
    listed = vd_name_same(((const VdPassage *)game->areas->pdata[i])->obstacle, area);
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  for (guint i = 0; i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    const VdUnit *unit = piece->unit;
    if (unit->kind != VD_KIND_HIDDEN || !vd_name_same(unit->area, area))
      continue;
    listed = TRUE;
    if (piece->side == scout->side || piece->state != VD_STATE_HIDDEN ||
        !vd_game_is_present(game, piece))
      continue;
    VdFinding *finding =
        add_stands(findings, (VdFinding){unit->arm, unit->stands, unit->dug_in, unit->camouflaged});
    if (finding->pieces == NULL)
      finding->pieces = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(finding->pieces, piece->id);
  }
  return listed;
}

static gboolean look_for_enemy(VdAct *act, const VdPiece *scout, const char *area, GError **error)
{
  const char *typed = vd_request_get(act->request, "contents");
  g_autoptr(VdScouting) scouting = vd_scouting_new();
  scouting->id = act->game->last_scouting + 1;
  scouting->piece = scout->id;
  /* The report has the scout's spelling: the roster's would show that someone is there. */
  vd_text_set(&scouting->area, area);
  if (typed != NULL && !vd_step_parse_troops(typed, scouting->findings, error))
    return FALSE;
  if (typed == NULL && !survey(act->game, scout, area, scouting->findings))
    vd_act_note(act, NULL, VD_WORDS(AREA_UNKNOWN, .name = area));

  scouting->die = vd_act_roll(act, VD_PURPOSE_SCOUTING, scout->id, error);
  if (scouting->die == 0)
    return FALSE;
  vd_step_draft_report(act, scouting, -1);
  vd_act_emit(act, VD_FACT(DRAFT, .child.scouting = scouting));
  vd_step_note_draft(act, scouting);
  vd_act_say(act, vd_piece_owner(scout),
             VD_WORDS(SCOUTS, .name = scout->unit->name, .other = area));
  return TRUE;
}

static void find_route(VdAct *act, const VdPiece *scout, const char *area)
{
  g_autoptr(VdPassage) passage = vd_passage_new();
  passage->piece = scout->id;
  passage->turn = act->game->turn;
  vd_text_set(&passage->obstacle, area);
  vd_act_title(act, VD_WORDS(DID_ROUTE, .name = scout->unit->name, .other = area));
  vd_act_emit(act, VD_FACT(LEARN, .child.passage = passage));
  vd_act_say(act, vd_piece_owner(scout),
             VD_WORDS(FINDS_ROUTE, .name = scout->unit->name, .other = area));
}

static gboolean block(VdAct *act, const VdPiece *scout, const char *area, GError **error)
{
  const VdPiece *blocker =
      vd_act_piece(act, "blocked-by", VD_NEED_ELEMENT | VD_NEED_PRESENT, error);
  if (blocker == NULL)
    return FALSE;
  if (blocker->side == scout->side)
    return vd_refuse(error, _("%s and %s are on the same side."), scout->unit->name,
                     blocker->unit->name);
  if (blocker->state != VD_STATE_HIDDEN)
    return vd_refuse(error,
                     _("The stands of %s are on the table already. A scout may not pass that near "
                       "a known enemy."),
                     blocker->unit->name);
  vd_act_note(act, NULL, VD_WORDS(ACTION_SPENT, ));
  vd_act_say(act, vd_piece_owner(scout),
             VD_WORDS(SCOUT_BLOCKED, .name = blocker->unit->name, .other = area));
  vd_step_place_figures(act, blocker);
  return TRUE;
}

static gboolean check_range(VdAct *act, GError **error)
{
  const VdDistance limit = act->game->options->scout_range;
  const VdScale scale = vd_game_scale(act->game);
  VdDistance distance = {0};
  if (!vd_act_distance(act, "distance", &distance, error))
    return FALSE;
  if (!vd_distance_within(distance, limit, scale)) {
    g_autofree char *given = vd_distance_format_with_tape(distance, scale);
    g_autofree char *most = vd_distance_format_with_tape(limit, scale);
    return vd_refuse(
        error,
        _("%s is too far: the target’s centre must lie within %s of where the scout started."),
        given, most);
  }
  if (vd_act_has(act, "distance"))
    vd_act_note(act, NULL, VD_WORDS(IN_RANGE, .distance = distance, .limit = limit));
  return TRUE;
}

gboolean vd_run_scout(VdAct *act, GError **error)
{
  const VdPiece *scout =
      vd_act_piece(act, "piece", VD_NEED_ELEMENT | VD_NEED_PRESENT | VD_NEED_OWN, error);
  const char *area = NULL;
  if (scout == NULL || !vd_act_line(act, "area", &area, error) || !check_range(act, error))
    return FALSE;
  if (area == NULL)
    return vd_refuse(error, _("Name the area that is scouted."));
  if (scout->acted_round == act->game->round)
    return vd_refuse(error, _("%s scouted in this round already, which ended the activation."),
                     scout->unit->name);

  /* A die that is of no use here is still held to being a die. */
  int die = 0;
  if (vd_act_has(act, "die") && !vd_die_parse(vd_request_get(act->request, "die"), &die, error))
    return FALSE;

  vd_act_title(act, VD_WORDS(DID_SCOUT, .name = scout->unit->name, .other = area));
  vd_act_emit(act, VD_FACT(ACTED, .piece = scout->id));
  if (vd_act_has(act, "blocked-by"))
    return block(act, scout, area, error);
  if (!vd_act_flag(act, "route"))
    return look_for_enemy(act, scout, area, error);
  find_route(act, scout, area);
  return TRUE;
}
