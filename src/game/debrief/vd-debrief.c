#include "game/debrief/vd-debrief.h"

#include "base/vd-text.h"
#include "game/debrief/vd-disclosure.h"
#include "game/history/vd-ruling.h"
#include "game/withdraw/vd-withdrawn.h"
#include "map/vd-corners.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

typedef struct {
  VdDebrief *debrief;
  VdGame *game;
  VdScale scale;
  GHashTable *drafts;  /* From a scouting's id to its latest VdScouting. */
  GHashTable *reports; /* From a scouting's id to its VdDisclosure, once it is told. */
  const VdRecord *record;
  VdDisclosure *ruling; /* What the record has come to so far on this turn; may be NULL. */
  GString *truth;       /* Its texts, which may grow long. */
  GString *belief;
  const VdWithdrawn *withdrawn;
  gboolean is_withdrawn; /* The record is. */
  gboolean told;         /* The record says something to someone. */
} Replay;

static VdDisclosure *open_ruling(Replay *replay)
{
  if (replay->ruling == NULL)
    replay->ruling = vd_disclose(replay->debrief->disclosures, VD_TOPIC_RULING, replay->game->turn,
                                 vd_record_title(replay->record, replay->scale), NULL, NULL);
  return replay->ruling;
}

static void close_ruling(Replay *replay)
{
  VdDisclosure *ruling = g_steal_pointer(&replay->ruling);
  if (ruling == NULL)
    return;
  vd_disclosure_extend(&ruling->belief, "%s",
                       replay->belief->len > 0 ? replay->belief->str : _("Nobody was told."));
  vd_disclosure_extend(&ruling->truth, "%s",
                       replay->truth->len > 0 ? replay->truth->str : _("As it was told."));
  if (replay->is_withdrawn)
    vd_disclosure_extend(&ruling->truth, _("It was withdrawn later."));
  g_string_truncate(replay->belief, 0);
  g_string_truncate(replay->truth, 0);
}

static void add_findings(const VdScouting *scouting, char **truth)
{
  if (scouting->findings->len == 0)
    vd_disclosure_extend(truth, _("The area was empty."));
  VD_EACH (const VdFinding, finding, scouting->findings)
    vd_disclosure_extend(
        truth, ngettext("%s: %d stand was there.", "%s: %d stands were there.", finding->stands),
        vd_term_label(vd_arms, finding->arm), finding->stands);
  vd_disclosure_extend(truth, _("The die was %d. Result: %s."), scouting->die,
                       vd_term_label(vd_results, scouting->result));
}

static VdDisclosure *open_report(Replay *replay, const VdScouting *scouting)
{
  VdDisclosure *report = g_hash_table_lookup(replay->reports, GINT_TO_POINTER(scouting->id));
  if (report != NULL)
    return report;

  const VdPiece *scout = vd_game_piece(replay->game, scouting->piece);
  g_autofree char *name =
      scout != NULL ? vd_game_secret_name(replay->game, scout) : g_strdup(_("a scout"));
  const gboolean untrue = scouting->result == VD_RESULT_FALSE;
  g_autofree char *place = vd_place_format(scouting->area);
  char *subject = g_strdup_printf(untrue ? _("False report of %s on %s") : _("Report of %s on %s"),
                                  name, vd_text_or_empty(place));
  report =
      vd_disclose(replay->debrief->disclosures, untrue ? VD_TOPIC_FALSE_REPORT : VD_TOPIC_RULING,
                  replay->game->turn, subject, NULL, NULL);
  report->misled = untrue;
  add_findings(scouting, &report->truth);
  if (replay->is_withdrawn || vd_withdrawn_has_scouting(replay->withdrawn, scouting->id))
    vd_disclosure_extend(&report->truth, _("It was withdrawn later."));
  g_hash_table_insert(replay->reports, GINT_TO_POINTER(scouting->id), report);
  return report;
}

static void read_say(Replay *replay, const VdEvent *said)
{
  const VdScouting *scouting = g_hash_table_lookup(replay->drafts, GINT_TO_POINTER(said->id));
  VdDisclosure *entry = scouting != NULL ? open_report(replay, scouting) : open_ruling(replay);
  g_autofree char *words = vd_phrases_to_text(said->child.phrases, replay->scale);
  g_autofree char *line = vd_words_address(said->name, words);
  if (scouting != NULL)
    vd_disclosure_extend(&entry->belief, "%s", line);
  else
    vd_text_append(replay->belief, "\n", line);
  entry->sides |= vd_debrief_side_bit(replay->debrief, said->side);
}

static void read_roll(Replay *replay, const VdEvent *roll)
{
  VdDisclosure *ruling = open_ruling(replay);
  const gboolean of_side = roll->purpose == VD_PURPOSE_ALLOCATION ||
                           roll->purpose == VD_PURPOSE_OWN || roll->purpose == VD_PURPOSE_DISPATCH;
  const VdPiece *piece = of_side ? NULL : vd_game_piece(replay->game, roll->id);
  ruling->topic = VD_TOPIC_DIE;
  ruling->sides |= vd_debrief_side_bit(replay->debrief, piece != NULL ? piece->side : roll->id);
  if (roll->id == 0)
    ruling->sides = G_MAXUINT;
  g_autofree char *line = g_strdup_printf(
      roll->typed ? _("Die: %d, typed by the umpire.") : _("Die: %d, from the seed."), roll->die);
  vd_text_append(replay->truth, "\n", line);
}

static gboolean only_sends(const Replay *replay)
{
  return ((const VdEvent *)replay->record->events->pdata[0])->type == VD_EVENT_SEND &&
         !replay->told;
}

static void read_working(Replay *replay, const VdEvent *event)
{
  const VdPhraseCode code = event->child.phrase->code;
  /* A report and a courier each have an entry of their own. */
  if (code == VD_PHRASE_WAS_FALSE || code == VD_PHRASE_WAS_RESULT ||
      (event->type == VD_EVENT_NOTE && only_sends(replay)))
    return;
  /* A prompt to the umpire is no part of the truth. */
  if (code == VD_PHRASE_ADD_HEADING || code == VD_PHRASE_AREA_UNKNOWN)
    return;
  g_autofree char *text = vd_phrase_to_text(event->child.phrase, replay->scale);
  if (event->type == VD_EVENT_NOTE) {
    open_ruling(replay);
    vd_text_append(replay->truth, "\n", text);
    return;
  }
  vd_disclose(
      replay->debrief->disclosures, VD_TOPIC_OVERRIDE, replay->game->turn,
      vd_record_title(replay->record, replay->scale), g_steal_pointer(&text),
      g_strdup(replay->told ? _("The players heard only the result.") : _("Nobody was told.")))
      ->sides = G_MAXUINT;
}

/* A new game, for its pieces. The lists that grow with play would be copied for every turn. */
static VdGame *keep_turn(const VdGame *game)
{
  VdGame kept = *game;
  kept.taken = kept.passages = kept.areas = kept.rolls = NULL;
  /* On a map, their rides are replayed. */
  if (game->map == NULL)
    kept.couriers = NULL;
  return vd_game_branch(&kept);
}

static void read_event(Replay *replay, const VdEvent *event)
{
  if (event->type == VD_EVENT_SAY) {
    read_say(replay, event);
  } else if (event->type == VD_EVENT_ROLL) {
    read_roll(replay, event);
  } else if (event->type == VD_EVENT_NOTE || event->type == VD_EVENT_OVERRIDE) {
    read_working(replay, event);
  } else if (vd_event_is_report(replay->record, event)) {
    const VdPiece *card = vd_game_piece(replay->game, event->piece);
    open_ruling(replay)->misled |= card != NULL && !card->unit->real;
  } else if (event->type == VD_EVENT_DRAFT) {
    const VdScouting *scouting = event->child.scouting;
    g_hash_table_insert(replay->drafts, GINT_TO_POINTER(scouting->id), (gpointer)scouting);
  } else if (event->type == VD_EVENT_TURN) {
    close_ruling(replay);
    g_ptr_array_add(replay->debrief->turns, keep_turn(replay->game));
  }
}

/* With no trail the records are a prelude, which is in the game already. */
static void read_records(Replay *replay, const GPtrArray *records, VdTrail *trail)
{
  for (guint r = 0; r < records->len; r++) {
    replay->record = records->pdata[r];
    replay->is_withdrawn = trail != NULL && vd_withdrawn_has(replay->withdrawn, r);
    replay->told = vd_record_was_told(replay->record);
    VD_EACH (const VdEvent, event, replay->record->events) {
      read_event(replay, event);
      if (trail != NULL) {
        vd_trail_follow(trail, replay->game, replay->record, event);
        vd_game_apply(replay->game, event, NULL);
      }
    }
    close_ruling(replay);
  }
}

static void index_turns(VdDebrief *debrief)
{
  debrief->by_turn = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  VD_EACH (VdDisclosure, disclosure, debrief->disclosures) {
    gpointer turn = GINT_TO_POINTER(disclosure->turn);
    if (!g_hash_table_contains(debrief->by_turn, turn))
      g_hash_table_insert(debrief->by_turn, turn, g_ptr_array_new());
    if (disclosure->topic != VD_TOPIC_DUMMY)
      g_ptr_array_add(g_hash_table_lookup(debrief->by_turn, turn), disclosure);
  }
}

VdDebrief *vd_debrief_new(const VdHistory *history)
{
  VdDebrief *debrief = g_new0(VdDebrief, 1);
  debrief->sides = vd_value_list_new();
  debrief->turns = vd_value_list_new();
  debrief->disclosures = vd_disclosure_list_new();
  for (guint i = 0; i < history->game->sides->len; i++)
    g_ptr_array_add(debrief->sides, vd_value_ref(history->game->sides->pdata[i]));

  g_autoptr(GHashTable) drafts = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) reports = g_hash_table_new(NULL, NULL);
  g_autoptr(GString) truth = g_string_new(NULL);
  g_autoptr(GString) belief = g_string_new(NULL);
  g_autoptr(VdWithdrawn) withdrawn = vd_withdrawn_new(history->done, 0);
  Replay replay = {debrief,
                   vd_game_branch(vd_history_setup(history)),
                   vd_game_scale(history->game),
                   drafts,
                   reports,
                   .truth = truth,
                   .belief = belief,
                   .withdrawn = withdrawn};
  g_autoptr(GPtrArray) prelude = vd_history_list_prelude(history);
  read_records(&replay, prelude, NULL);
  if (history->frozen) {
    VdTrail *trail = vd_trail_new(debrief);
    read_records(&replay, history->done, trail);
    vd_trail_finish(trail, replay.game);
    vd_debrief_add_writings(debrief, history->game);
  }
  g_ptr_array_add(debrief->turns, replay.game);
  index_turns(debrief);
  return debrief;
}

void vd_debrief_free(VdDebrief *debrief)
{
  g_ptr_array_unref(debrief->sides);
  g_ptr_array_unref(debrief->turns);
  g_ptr_array_unref(debrief->disclosures);
  g_hash_table_unref(debrief->by_turn);
  g_free(debrief);
}

GPtrArray *vd_debrief_list_topic(const VdDebrief *debrief, VdTopic topic)
{
  GPtrArray *list = g_ptr_array_new();
  VD_EACH (VdDisclosure, disclosure, debrief->disclosures)
    if (disclosure->topic == topic)
      g_ptr_array_add(list, disclosure);
  return list;
}

GPtrArray *vd_debrief_list_turn(const VdDebrief *debrief, int turn)
{
  GPtrArray *list = g_hash_table_lookup(debrief->by_turn, GINT_TO_POINTER(turn));
  return list != NULL ? g_ptr_array_copy(list, NULL, NULL) : g_ptr_array_new();
}

char *vd_debrief_name_turn(const VdDebrief *debrief, guint index)
{
  const VdGame *game = debrief->turns->pdata[index];
  g_autofree char *time = vd_game_time(game, game->turn);
  return vd_turn_describe(game->turn, time);
}
