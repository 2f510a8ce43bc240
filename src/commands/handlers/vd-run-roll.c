#include "commands/handlers/vd-rides.h"
#include "commands/handlers/vd-sightings.h"
#include "commands/handlers/vd-spotting.h"
#include "game/history/vd-ruling.h"

/* Rolling any dice, or on one of the umpire's own tables. */

enum { LONGEST_TITLE = 200 };

static gboolean roll_dice(VdAct *act, const char *what, VdOwnRoll *roll, GError **error)
{
  VdFormula dice;
  if (!vd_formula_parse(what, &dice, error) || !vd_own_roll_check(act, NULL, roll->part, error))
    return FALSE;
  if (vd_act_has(act, "result") || vd_act_has(act, "courier") || roll->distance != NULL)
    return vd_refuse(error, _("Only a table takes a result, a courier or a distance."));

  const int total = vd_step_roll_dice(act, &dice, roll);
  vd_step_check_dice_used(act, roll);
  /* With a one-off modifier, the dice would not add up to what is told. */
  g_autoptr(GPtrArray) one_offs = vd_part_list_one_offs(roll->part);
  dice.plus += vd_modifiers_sum(one_offs);
  const char *name = vd_act_keep(act, vd_formula_to_code(&dice));
  g_autofree char *each = vd_roll_list_dice(vd_record_find(act->record, VD_EVENT_ROLL));
  static const VdPhraseCode SAID[2][2] = {{VD_PHRASE_ROLLED, VD_PHRASE_ROLLED_EACH},
                                          {VD_PHRASE_ROLLED_FOR, VD_PHRASE_ROLLED_EACH_FOR}};
  if (roll->roller.side >= 0)
    vd_act_say(
        act, roll->roller,
        &(VdPhrase){SAID[roll->about != NULL][each != NULL], name, roll->about, each, .n = total});
  vd_act_title(act, &(VdPhrase){SAID[roll->about != NULL][FALSE], name, roll->about, .n = total});
  return TRUE;
}

static gboolean check_table(VdAct *act, const VdOwnTable *table, GError **error)
{
  const gboolean by_range = vd_own_table_is_by_range(table);
  if (!vd_act_has(act, "distance") && vd_own_tables_need_distance(act->game->own_tables, table))
    return vd_fail(error, VD_ERROR_USAGE, _("Still needed: %s."), _("Distance"));
  if (!by_range && table->columns->len > 1 &&
      vd_own_table_column(table, vd_act_text(act, "column")) < 0)
    return vd_own_roll_check(act, table, vd_act_part(act), error) &&
           vd_fail(error, VD_ERROR_USAGE, _("Still needed: %s."), _("Column"));
  if (table->dice == NULL && table->rows->len > 1 && table->modifiers->len == 0 &&
      !vd_act_has(act, "die"))
    return vd_fail(error, VD_ERROR_USAGE,
                   _("“%s” has no dice. Give the number to look up as your own roll."),
                   table->name);
  if (by_range &&
      vd_own_table_band(table, *vd_act_distance(act, "distance"), vd_game_scale(act->game)) < 0)
    return vd_refuse(error, _("That is beyond the last range of “%s”, %s."), table->name,
                     ((const VdHeading *)table->columns->pdata[table->columns->len - 1])->name);
  return TRUE;
}

static gboolean spot(VdAct *act, const VdOwnTable *table, VdOwnRoll *roll, GError **error)
{
  const VdGame *game = act->game;
  g_autoptr(VdPiece) piece = vd_piece_ref(roll->piece);
  if (piece->unit->kind == VD_KIND_HIDDEN)
    return vd_refuse(error, _("Only a marker or a card can be spotted."));
  if (piece->state == VD_STATE_FIGURES)
    return vd_refuse(error, _("The figures of %s are on the table already."),
                     vd_act_public(act, piece));
  if (roll->roller.side < 0 && game->sides->len > 2)
    return vd_refuse(error, _("There is more than one enemy side. Say who sees it."));
  if (roll->roller.side < 0) {
    const VdSide *first = game->sides->pdata[0];
    roll->roller = (VdWho){((const VdSide *)game->sides->pdata[first->id == piece->side])->id};
  }
  roll->concealed = piece->counter;
  /* A card that is uncovered is reported too, as far as the distance allows. */
  if (piece->unit->kind == VD_KIND_CARD && table->hook == VD_HOOK_SPOTTING &&
      roll->distance != NULL && roll->roller.side > 0 && roll->roller.side != piece->side) {
    const VdSighting sighting = {piece->id, .who = roll->roller, .line = {*roll->distance}};
    g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(VdSighting));
    vd_step_rule_on_sightings(act, g_array_append_val(sightings, sighting));
    return TRUE;
  }
  vd_step_show_spotted(act, piece, vd_step_spot(act, table, roll));
  vd_step_check_dice_used(act, roll);
  return TRUE;
}

/* A result that nobody is told must not be left for the umpire to find in the working. */
static void title_with_results(VdAct *act, const VdOwnTable *table, const char *about)
{
  g_autoptr(GString) results = g_string_new(NULL);
  VD_EACH (const VdEvent, event, act->record->events)
    if (event->type == VD_EVENT_RESULT && results->len < LONGEST_TITLE)
      vd_text_append(results, " → ", event->text);
  if (results->len > 0)
    vd_act_title(act, &(VdPhrase){about != NULL ? VD_PHRASE_TABLE_SAYS_FOR : VD_PHRASE_TABLE_SAYS,
                                  table->name, about, results->str});
}

static gboolean arrive(VdAct *act, const VdOwnTable *table, GError **error)
{
  const int id = vd_act_int(act, "courier", 0);
  const VdCourier *riding = vd_game_courier(act->game, id);
  if (table->hook != VD_HOOK_DISPATCH)
    return vd_refuse(error, _("“%s” is not the table for dispatches."), table->name);
  if (riding == NULL || riding->piece != 0)
    return vd_refuse(error, _("No courier with the number %d is riding with a dispatch."), id);
  g_autoptr(VdCourier) courier = vd_courier_copy(riding);
  courier->accepted = FALSE;
  if (courier->due > act->game->turn)
    vd_act_override(act, NULL, VD_WORDS(ROLLED_EARLY, .n = id, .b = courier->due));
  vd_act_title(act, VD_WORDS(DID_ROLL_FOR, .name = table->name, .other = courier->to));
  vd_step_deliver(act, courier);
  return TRUE;
}

static gboolean run_roll(VdAct *act, GError **error)
{
  const char *what = vd_text_or_empty(vd_act_text(act, "what"));
  const VdOwnTable *table = vd_own_tables_find(act->game->own_tables, what);
  const VdPiece *piece = vd_act_piece(act, "on");
  /* It has no subject, so a roll that is undone comes up the same whoever is then told. */
  VdOwnRoll roll = {VD_PURPOSE_OWN,
                    .roller = vd_act_has(act, "to") ? vd_act_who(act, "to") : VD_NO_ONE,
                    .other = piece != NULL ? vd_piece_owner(piece) : VD_NO_ONE,
                    .about = vd_act_text(act, "for"),
                    .piece = piece,
                    .distance = vd_act_distance(act, "distance"),
                    .part = vd_act_part(act)};
  if (table == NULL && piece != NULL)
    vd_act_note(act, piece, VD_WORDS(TEXT, .text = vd_act_secret(act, piece)));
  if (table == NULL)
    return roll_dice(act, what, &roll, error);
  if (vd_act_has(act, "courier"))
    return arrive(act, table, error);
  if (!check_table(act, table, error))
    return FALSE;

  const char *about = piece != NULL ? vd_act_secret(act, piece) : roll.about;
  vd_act_title(act, &(VdPhrase){about != NULL ? VD_PHRASE_DID_ROLL_FOR : VD_PHRASE_DID_ROLL,
                                table->name, about});
  if (piece != NULL && vd_own_tables_moment(act->game->own_tables, table) == VD_HOOK_SPOTTING) {
    if (!spot(act, table, &roll, error))
      return FALSE;
  } else {
    /* The name of a hidden element, or the number of a marker that lies face down, is a secret. */
    if (roll.about == NULL && piece != NULL && piece->number != 0 &&
        !vd_game_is_face_down(act->game, piece))
      roll.about = vd_act_public(act, piece);
    vd_step_roll_table(act, table, &roll);
    vd_step_check_dice_used(act, &roll);
  }
  title_with_results(act, table, about);
  return TRUE;
}

const VdCommand vd_command_roll = {
    "roll",
    run_roll,
    VD_COMMAND_AT_TABLE | VD_COMMAND_ROLLS,
    N_("Roll any dice, or on one of your own tables"),
    VD_PARAMS({"what", VD_ARGUMENT, "DICE|TABLE", N_("Such as 2d6+1, or the name of a table"),
               VD_ARG_ROLL, VD_ASKED(N_("Dice or table"), NULL, NULL), .example = "2d6+1"},
              VD_TABLE_COLUMN(VD_HOOK_NONE, VD_PARAM_BARE, .applies = vd_has_own_tables),
              VD_TABLE_MODIFIERS(VD_HOOK_NONE, VD_PARAM_BARE, .applies = vd_has_own_tables),
              {"on", VD_PARAM_BARE | VD_PARAM_PRESENT, "PIECE",
               N_("The piece that it is about, or that may be spotted"), VD_ARG_PIECE,
               VD_ASKED(N_("Piece"), "on", N_("on %s")), .states = VD_IN_PLAY,
               .applies = vd_has_own_tables},
              {"distance", VD_PARAM_BARE, "DISTANCE", N_("For a table with range bands"),
               VD_ARG_DISTANCE, VD_ASKED(N_("Distance"), "at", N_("at %s")),
               .applies = vd_has_own_tables},
              {"courier", 0, "N", N_("The courier whose dispatch arrives now"), VD_ARG_COURIER,
               VD_ASKED(N_("Courier"), "courier", NULL), .applies = vd_has_dispatch_table},
              {"to", 0, "WHO", N_("Tell it to a side, a player or “all”; else it is secret"),
               VD_ARG_AUDIENCE, VD_ASKED(N_("Tell it to"), "tell", N_("told to %s"))},
              VD_ONE_OFF("one-off"), VD_OWN_SUMS(VD_HOOK_NONE, ),
              {"result", 0, "RESULT", N_("Override the table’s result"), VD_ARG_RESULT,
               VD_ASKED(N_("Override the result"), "result", N_("overridden: %s")),
               .applies = vd_has_own_tables},
              {"for", 0, "TEXT", N_("What it is rolled for"), VD_ARG_LINE,
               VD_ASKED(N_("What it is for"), "for", N_("for “%s”"))}),
    VD_VERBS({"roll", NULL, N_("Roll Dice"), "2d6+1 for the bridge", VD_VERB_MAIN}),
};
