#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "game/debrief/vd-disclosure.h"

#include <glib/gi18n.h>

/* What one dummy got away with. */
typedef struct {
  gboolean removed;
  gboolean merged; /* That is why it was removed. */
  int removed_turn;
  int sightings[VD_MAX_SIDES]; /* By the observer's place among the sides. */
  int first_seen[VD_MAX_SIDES];
} Deceit;

struct VdTrail {
  VdDebrief *debrief;
  GHashTable *couriers; /* From an id to his VdDisclosure. */
  GHashTable *deceits;  /* From a dummy's id to its Deceit. */
};

VdTrail *vd_trail_new(VdDebrief *debrief)
{
  VdTrail *trail = g_new0(VdTrail, 1);
  trail->debrief = debrief;
  trail->couriers = g_hash_table_new(NULL, NULL);
  trail->deceits = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  return trail;
}

static VdDisclosure *find_courier(const VdTrail *trail, int id)
{
  return g_hash_table_lookup(trail->couriers, GINT_TO_POINTER(id));
}

static void follow_send(VdTrail *trail, const VdGame *game, const VdCourier *courier)
{
  VdDisclosure *ride = find_courier(trail, courier->id);
  if (ride != NULL) {
    vd_disclosure_extend(&ride->truth, _("On turn %d the umpire made him due on turn %d."),
                         game->turn, courier->due);
    return;
  }

  const char *to = vd_text_or_empty(courier->to);
  char *subject = courier->from != NULL ? g_strdup_printf(_("Courier %d, from %s to %s"),
                                                          courier->id, courier->from, to)
                                        : g_strdup_printf(_("Courier %d, to %s"), courier->id, to);
  ride =
      vd_disclose(trail->debrief->disclosures, VD_TOPIC_COURIER, game->turn, subject, NULL, NULL);
  ride->sides = vd_debrief_side_bit(trail->debrief, courier->side);
  g_hash_table_insert(trail->couriers, GINT_TO_POINTER(courier->id), ride);

  const VdPiece *sighted = vd_game_piece(game, courier->piece);
  if (sighted != NULL) {
    g_autofree char *name = vd_game_secret_name(game, sighted);
    vd_disclosure_extend(&ride->truth, _("He carried news of %s."), name);
  } else if (courier->text != NULL) {
    vd_disclosure_extend(&ride->truth, _("He carried the message “%s”."), courier->text);
  }
  g_autofree char *distance = vd_distance_format(courier->distance);
  if (courier->distance.milli == 0)
    vd_disclosure_extend(&ride->truth, _("He left on turn %d, and was due on turn %d."),
                         courier->sent, courier->due);
  else
    vd_disclosure_extend(&ride->truth, _("He left on turn %d to ride %s, and was due on turn %d."),
                         courier->sent, distance, courier->due);
}

static void follow_end(VdTrail *trail, const VdGame *game, const VdEvent *event)
{
  const VdCourier *courier = vd_game_courier(game, event->id);
  VdDisclosure *ride = find_courier(trail, event->id);
  if (courier == NULL || ride == NULL)
    return;
  const char *to = vd_text_or_empty(courier->to);
  const int late = game->turn - courier->sent;
  if (event->lost) {
    vd_disclosure_extend(&ride->truth, _("His ride ended on turn %d, before he arrived."),
                         game->turn);
    vd_disclosure_extend(&ride->belief, _("%s never heard from him."), to);
  } else {
    vd_disclosure_extend(&ride->belief,
                         ngettext("%s heard it on turn %d, when it was %d turn old.",
                                  "%s heard it on turn %d, when it was %d turns old.", late),
                         to, game->turn, late);
  }
}

/* NULL for a real piece. */
static Deceit *deceit_of(const VdTrail *trail, const VdPiece *piece)
{
  if (piece == NULL || piece->unit->real)
    return NULL;
  Deceit *deceit = g_hash_table_lookup(trail->deceits, GINT_TO_POINTER(piece->id));
  if (deceit == NULL) {
    deceit = g_new0(Deceit, 1);
    g_hash_table_insert(trail->deceits, GINT_TO_POINTER(piece->id), deceit);
  }
  return deceit;
}

static void follow_dummy(VdTrail *trail, const VdGame *game, const VdRecord *record,
                         const VdEvent *event)
{
  Deceit *deceit = deceit_of(trail, vd_game_piece(game, event->piece));
  if (deceit == NULL)
    return;
  if (event->type == VD_EVENT_STATE) {
    deceit->removed = event->state == VD_STATE_REMOVED;
    deceit->merged = g_str_equal(record->command, "merge");
    deceit->removed_turn = game->turn;
    return;
  }
  const int observer = g_bit_nth_lsf(vd_debrief_side_bit(trail->debrief, event->side), -1);
  if (observer >= 0 && deceit->sightings[observer]++ == 0)
    deceit->first_seen[observer] = game->turn;
}

void vd_trail_follow(VdTrail *trail, const VdGame *game, const VdRecord *record,
                     const VdEvent *event)
{
  if (event->type == VD_EVENT_SEND)
    follow_send(trail, game, event->child.courier);
  else if (event->type == VD_EVENT_COURIER_END)
    follow_end(trail, game, event);
  else if (event->type == VD_EVENT_STATE || vd_event_is_report(record, event))
    follow_dummy(trail, game, record, event);
}

static void add_sightings(const VdTrail *trail, const Deceit *deceit, VdDisclosure *story)
{
  for (guint i = 0; i < trail->debrief->sides->len; i++) {
    const VdSide *side = trail->debrief->sides->pdata[i];
    const int count = deceit->sightings[i];
    if (count > 0)
      vd_disclosure_extend(&story->belief,
                           ngettext("%s had %d report of it, on turn %d.",
                                    "%s had %d reports of it, from turn %d on.", count),
                           side->name, count, deceit->first_seen[i]);
  }
}

/* G3: no time passes in deployment. The game's last turn counts in full. */
static int count_turns(const VdGame *game, const VdUnit *unit, const Deceit *deceit)
{
  const int end = deceit->removed ? deceit->removed_turn : game->turn + 1;
  return MAX(end - MAX(unit->arrives, 1), 0);
}

static void disclose_dummy(const VdTrail *trail, const VdGame *game, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  const Deceit *deceit = deceit_of(trail, piece);
  const int turns = count_turns(game, unit, deceit);
  VdDisclosure *story = vd_disclose(trail->debrief->disclosures, VD_TOPIC_DUMMY, unit->arrives,
                                    vd_game_public_name(game, piece), NULL, NULL);
  story->sides = ~vd_debrief_side_bit(trail->debrief, piece->side);
  story->misled = !deceit->removed || deceit->removed_turn > unit->arrives;

  if (unit->kind == VD_KIND_CARD)
    vd_disclosure_extend(&story->truth, _("A dummy card. Its cover story: %s."),
                         vd_term_label(vd_arms, unit->arm));
  else
    vd_disclosure_extend(&story->truth, _("A dummy marker."));
  if (deceit->removed && deceit->merged)
    vd_disclosure_extend(&story->truth, _("It merged with another card on turn %d."),
                         deceit->removed_turn);
  else if (deceit->removed)
    vd_disclosure_extend(&story->truth, _("It was found out on turn %d."), deceit->removed_turn);
  else
    vd_disclosure_extend(&story->truth, _("It was never found out."));

  if (turns == 0)
    vd_disclosure_extend(&story->belief, _("It passed for troops for less than a turn."));
  else
    vd_disclosure_extend(&story->belief,
                         ngettext("It passed for troops for %d turn (%d min).",
                                  "It passed for troops for %d turns (%d min).", turns),
                         turns, turns * game->options->turn_minutes);
  add_sightings(trail, deceit, story);
  if (piece->ticks > 0)
    vd_disclosure_extend(
        &story->belief,
        ngettext("Guns wasted %d hit on it.", "Guns wasted %d hits on it.", piece->ticks),
        piece->ticks);
}

void vd_trail_finish(VdTrail *trail, const VdGame *game)
{
  VD_EACH (const VdCourier, courier, game->couriers) {
    VdDisclosure *ride = find_courier(trail, courier->id);
    vd_disclosure_extend(&ride->truth, _("He was still riding at the end."));
    vd_disclosure_extend(&ride->belief, _("%s never heard from him."),
                         vd_text_or_empty(courier->to));
  }

  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, 0);
  for (guint i = 0; game->playing && i < pieces->len; i++) {
    const VdPiece *piece = pieces->pdata[i];
    if (!piece->unit->real && piece->unit->arrives <= game->turn)
      disclose_dummy(trail, game, piece);
  }
  g_hash_table_unref(trail->couriers);
  g_hash_table_unref(trail->deceits);
  g_free(trail);
}
