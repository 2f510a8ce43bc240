#include "game/knowledge/vd-project.h"

#include "base/vd-text.h"
#include "game/history/vd-chain.h"
#include "game/knowledge/vd-dispatches.h"
#include "game/knowledge/vd-picture.h"
#include "game/map/vd-project-map.h"

#include <glib/gi18n.h>

VdSeenPiece *vd_game_project_piece(const VdGame *game, const VdPiece *piece)
{
  const gboolean placed = piece->state == VD_STATE_FIGURES;
  if (piece->unit->arrives > game->turn || vd_game_is_face_down(game, piece) ||
      (piece->number == 0 && !placed))
    return NULL;

  VdSeenPiece *seen = vd_seen_piece_new();
  seen->kind = piece->unit->kind;
  seen->number = piece->number;
  seen->state = piece->state;
  seen->ticks = piece->ticks;
  seen->counter = piece->counter;
  seen->overcrowded = piece->crowded_by != 0;
  seen->arm_known = placed || piece->state == VD_STATE_OPEN;
  if (seen->arm_known)
    seen->arm = piece->unit->arm;
  if (placed)
    vd_text_set(&seen->name, piece->unit->name);
  return seen;
}

static VdSeenSide *project_side(const VdGame *game, const VdSide *side, const GPtrArray *pieces)
{
  VdSeenSide *seen = vd_seen_side_new();
  vd_text_set(&seen->name, side->name);
  vd_text_set(&seen->colour, side->colour);
  seen->emblem = side->emblem;
  if (side->picture != NULL)
    seen->picture = vd_emblem_picture_ref(side->picture);

  g_autoptr(GString) players = g_string_new(NULL);
  VD_EACH (const VdPlayer, player, side->players)
    vd_text_append(players, ", ", player->name);
  vd_text_set(&seen->players, players->str);

  VD_EACH (const VdPiece, piece, pieces) {
    VdSeenPiece *visible = vd_game_project_piece(game, piece);
    if (visible != NULL)
      g_ptr_array_add(seen->pieces, visible);
    else if (piece->number != 0 && vd_game_is_present(game, piece))
      seen->face_down++;
  }
  return seen;
}

static void add_own(VdView *view, const VdGame *game, const GPtrArray *pieces, VdWho who)
{
  VD_EACH (const VdPiece, piece, pieces) {
    if (who.player != 0 && piece->player != 0 && piece->player != who.player)
      continue;
    const VdPlayer *player = vd_game_player(game, piece->player);
    const VdOwnPiece own = {piece->number, piece->state,
                            piece->ticks,  player != NULL ? player->name : NULL,
                            piece->hits,   piece->unit};
    g_ptr_array_add(view->own, vd_value_branch(&vd_own_piece_shape, &own));
  }
}

static void add_briefing(VdView *view, const VdSide *side, const VdPlayer *player)
{
  g_autoptr(GString) briefing = g_string_new(side->briefing);
  if (player != NULL) {
    vd_text_set(&view->player, player->name);
    if (player->briefing != NULL)
      vd_text_append(briefing, "\n\n", player->briefing);
  }
  vd_text_set(&view->briefing, briefing->str);
}

static gboolean hears(VdWho who, const VdEvent *said)
{
  return said->aloud || vd_actor_shares(vd_actor_of(who), (VdWho){said->side, said->player});
}

static gboolean is_routine(const GPtrArray *phrases)
{
  VD_EACH (const VdPhrase, phrase, phrases) {
    const VdPhraseCode code = phrase->code;
    if (code != VD_PHRASE_TURN && code != VD_PHRASE_ORDERS_DONE && code != VD_PHRASE_ROUND_ENDS)
      return FALSE;
  }
  return TRUE;
}

/* Takes the text. */
static void extend_report(VdReport *report, char *text)
{
  g_autofree char *before = report->text;
  report->text = g_strjoin("\n", before, text, NULL);
  g_free(text);
}

void vd_report_withdraw(VdReport *report)
{
  g_autofree char *words = report->text;
  report->text = g_strdup_printf(_("Withdrawn: %s"), words);
  report->withdrawn = TRUE;
  g_ptr_array_set_size(report->pictures, 0);
}

/* One ruling makes one report, so its sentences keep their order when the newest is shown first. */
void vd_reports_add(GPtrArray *reports, const VdGame *game, const VdRecord *record, VdWho who,
                    const VdWithdrawn *withdrawn, guint index)
{
  const VdScale scale = vd_game_scale(game);
  int turn = record->turn;
  VdReport *announcement = NULL;
  VdReport *illustrated = NULL;
  VD_EACH (const VdEvent, event, record->events) {
    if (event->type == VD_EVENT_TURN) {
      turn = event->turn;
      announcement = NULL;
    }
    if (event->type != VD_EVENT_SAY || !hears(who, event))
      continue;
    char *text = vd_phrases_to_text(event->child.phrases, scale);
    const gboolean is_withdrawn =
        withdrawn != NULL && vd_withdrawn_has_words(withdrawn, index, event);
    if (event->side == 0 && announcement != NULL && announcement->withdrawn == is_withdrawn) {
      extend_report(announcement, text);
      announcement->routine &= is_routine(event->child.phrases);
      continue;
    }
    VdReport *report = vd_report_new();
    report->turn = turn;
    report->time = vd_game_time(game, turn);
    report->text = text;
    report->withdrawn = is_withdrawn;
    report->routine = is_routine(event->child.phrases);
    report->aloud = event->aloud;
    vd_text_set(&report->to, event->name);
    announcement = event->side == 0 ? report : NULL;
    g_ptr_array_add(reports, report);
    illustrated = illustrated == NULL && event->side == 0 ? report : illustrated;
  }
  if (illustrated != NULL && !illustrated->withdrawn)
    g_ptr_array_extend_and_steal(illustrated->pictures, vd_record_list_pictures(record, game));
}

static void add_reports(VdView *view, const VdGame *game, const GPtrArray *done, VdWho who)
{
  g_autoptr(VdWithdrawn) withdrawn = vd_withdrawn_new(done, 0);
  for (guint i = 0; i < done->len; i++)
    vd_reports_add(view->reports, game, done->pdata[i], who, withdrawn, i);
  VD_EACH (VdReport, report, view->reports)
    if (report->withdrawn)
      vd_report_withdraw(report);
}

static char *find_turn_code(const GPtrArray *done)
{
  for (guint i = done != NULL ? done->len : 0; i-- > 0;)
    if (vd_record_find(done->pdata[i], VD_EVENT_TURN) != NULL)
      return vd_record_running_code(done->pdata[i]);
  return NULL;
}

int vd_game_round_of_turn(const VdGame *game, const GPtrArray *done)
{
  if (done == NULL || game->turn == 0 || !game->options->systems[VD_KIND_HIDDEN])
    return 0;
  int round = 1;
  for (guint i = done->len; i-- > 0 && vd_record_find(done->pdata[i], VD_EVENT_TURN) == NULL;)
    round += vd_record_find(done->pdata[i], VD_EVENT_END_ROUND) != NULL;
  return round;
}

static char *describe_light(const VdOptions *options)
{
  const VdDistance range = options->night ? options->night_range : options->day_range;
  if (range.milli < 0)
    return g_strdup(_("It is day: markers are detected as far as the line of sight runs."));
  g_autofree char *limit = vd_distance_format_with_tape(range, vd_options_scale(options));
  return g_strdup_printf(options->night ? _("It is night: nothing is detected beyond %s.")
                                        : _("It is day: nothing is detected beyond %s."),
                         limit);
}

static void add_conditions(VdView *view, const VdOptions *options)
{
  g_autoptr(GString) text = g_string_new(NULL);
  if (options->systems[VD_KIND_MARKER]) {
    g_autofree char *light = describe_light(options);
    g_string_append(text, light);
  }
  if (options->systems[VD_KIND_CARD])
    vd_text_append(text, " ",
                   options->telescopes ? _("Observers have telescopes.")
                                       : _("Observers have no telescopes, and see half as far."));
  vd_text_set(&view->conditions, text->str);
}

VdView *vd_game_project_present(const VdGame *game, const GPtrArray *done, VdWho who)
{
  const VdOptions *options = game->options;
  const VdSide *mover = vd_game_mover(game);
  VdView *view = vd_view_new();
  vd_text_set(&view->title, options->title);
  vd_text_set(&view->seal, game->seal);
  view->turn_code = find_turn_code(done);
  vd_text_set(&view->mover, mover != NULL ? mover->name : NULL);
  view->turn = game->turn;
  view->round = vd_game_round_of_turn(game, done);
  view->time = vd_game_time(game, game->turn);
  view->tape = options->tape;
  view->ground_scale = options->ground_scale;
  view->card_level = options->card_level;
  view->set_of_40 = options->numbering == VD_NUMBERING_SET_OF_40;
  add_conditions(view, options);
  view->map = vd_game_project_map(game, who);
  vd_dispatches_add_to_view(view, game, who);

  for (guint i = 0; i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
    g_ptr_array_add(view->sides, project_side(game, side, pieces));
    if (side->id == who.side) {
      view->viewer = (int)i;
      add_own(view, game, pieces, who);
      add_briefing(view, side, vd_game_player(game, who.player));
    }
  }
  return view;
}

VdView *vd_game_project(const VdGame *game, const GPtrArray *done, VdWho who)
{
  VdView *view = vd_game_project_present(game, done, who);
  /* Preparation is folded into the setup when saved, so what was said in it is no report. */
  if (done != NULL && game->playing)
    add_reports(view, game, done, who);
  return view;
}
