#include "cli/vd-cli-ruling.h"

#include "base/vd-text.h"

static void add_saying(JsonBuilder *json, gconstpointer value)
{
  const VdSaying *saying = value;
  vd_json_text(json, "to", saying->to != NULL ? saying->to : "all");
  vd_json_text(json, "text", saying->text);
  vd_json_flag(json, "aloud", saying->aloud);
}

static void add_strings(JsonBuilder *json, const char *name, const GPtrArray *strings)
{
  vd_json_begin_array(json, name);
  for (guint i = 0; i < strings->len; i++)
    json_builder_add_string_value(json, strings->pdata[i]);
  json_builder_end_array(json);
}

void vd_json_ruling(JsonBuilder *json, const VdRuling *ruling)
{
  vd_json_list(json, "say", ruling->sayings, add_saying);
  add_strings(json, "working", ruling->working);
  add_strings(json, "warnings", ruling->warnings);
}

/* Scripts rely on these keys: add to them, and never change one. */

void vd_json_piece(JsonBuilder *json, const VdGame *game, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  const VdPlayer *player = vd_game_player(game, piece->player);
  json_builder_begin_object(json);
  vd_json_text(json, "side", vd_game_side(game, piece->side)->name);
  vd_json_int_or_null(json, "number", piece->number);
  vd_json_text(json, "name", vd_text_or_empty(unit->name));
  vd_json_flag(json, "real", unit->real);
  vd_json_text(json, "kind", vd_kinds[unit->kind].code);
  vd_json_text(json, "arm", vd_arms[unit->arm].code);
  vd_json_text(json, "state", vd_states[piece->state].code);
  vd_json_int(json, "ticks", piece->ticks);
  vd_json_int(json, "id", piece->id);
  vd_json_text(json, "player", player != NULL ? player->name : NULL);
  vd_json_text(json, "superior", unit->superior);
  vd_json_text(json, "commander", unit->commander);
  vd_json_int(json, "arrives", unit->arrives);
  if (unit->kind == VD_KIND_CARD) {
    vd_json_int(json, "subunits", vd_unit_count_subunits(unit));
    vd_json_int(json, "batteries", vd_unit_count_batteries(unit));
  } else if (unit->kind == VD_KIND_HIDDEN) {
    vd_json_int(json, "stands", unit->stands);
    vd_json_text(json, "quality", vd_qualities[unit->quality].code);
    vd_json_text(json, "mobility", vd_mobilities[unit->mobility].code);
    vd_json_text(json, "area", unit->area);
  }
  json_builder_end_object(json);
}

static void add_waves(JsonBuilder *json, const VdPiece *card)
{
  g_autoptr(GPtrArray) waves = vd_unit_list_waves(card->unit);
  VD_EACH (const GArray, wave, waves) {
    json_builder_begin_array(json);
    for (guint i = 0; i < wave->len; i++)
      json_builder_add_int_value(json, g_array_index(card->hits, int, g_array_index(wave, int, i)));
    json_builder_end_array(json);
  }
}

/* The count is what is told or placed. Where one type was resolved apart, its best result stands.
 */
static void add_result(JsonBuilder *json, const VdScouting *scouting, VdArm arm)
{
  int result = -1;
  int count = 0;
  int stands = 0;
  VD_EACH (const VdFinding, finding, scouting->findings) {
    if (finding->arm == arm) {
      result = MAX(result, (int)finding->result);
      count += finding->result == VD_RESULT_PLACED ? finding->stands : 0;
      stands += finding->stands;
    }
  }
  VD_EACH (const VdTroops, troops, scouting->story) {
    if (troops->arm == arm) {
      result = result >= 0 ? result : VD_RESULT_FALSE;
      count += troops->count;
    }
  }
  if (result < 0)
    return;
  vd_json_begin_object(json, vd_arms[arm].code);
  vd_json_text(json, "result", vd_results[result].code);
  vd_json_int(json, "count", count);
  vd_json_int(json, "stands", stands);
  json_builder_end_object(json);
}

static void add_report(JsonBuilder *json, const VdRecord *record, const VdScouting *scouting,
                       VdScale scale)
{
  json_builder_begin_object(json);
  vd_json_int(json, "die", scouting->die);
  vd_json_flag(json, "false", scouting->result == VD_RESULT_FALSE);
  vd_json_text(json, "area", scouting->area);
  vd_json_begin_object(json, "results");
  for (int arm = 0; arm < VD_N_ARMS; arm++)
    add_result(json, scouting, (VdArm)arm);
  json_builder_end_object(json);

  g_autoptr(VdRecord) part = vd_record_new(VD_RECORD_ACTION);
  part->title = vd_phrase_ref(record->title);
  VD_EACH (const VdEvent, event, record->events)
    if (event->type == VD_EVENT_SAY && event->id == scouting->id)
      g_ptr_array_add(part->events, vd_value_ref(event));
  g_autoptr(VdRuling) ruling = vd_ruling_new(part, scale);
  vd_json_list(json, "say", ruling->sayings, add_saying);
  json_builder_end_object(json);
}

static void add_reports(JsonBuilder *json, const VdRecord *record, VdScale scale)
{
  vd_json_begin_array(json, "reports");
  VD_EACH (const VdEvent, event, record->events)
    if (event->type == VD_EVENT_DRAFT)
      add_report(json, record, event->child.scouting, scale);
  json_builder_end_array(json);
}

static const VdEvent *first_of(const VdRecord *record, VdEventType type)
{
  VD_EACH (const VdEvent, event, record->events)
    if (event->type == type)
      return event;
  return NULL;
}

static void add_event(JsonBuilder *json, const VdEvent *event)
{
  switch (event->type) {
  case VD_EVENT_ALLOCATION:
    vd_json_int(json, "allowed", event->allowed);
    vd_json_int(json, "added", event->added);
    vd_json_int_or_null(json, "die", event->die);
    break;
  case VD_EVENT_SIGHTING:
    vd_json_text(json, "band", vd_bands[event->band].code);
    vd_json_text(json, "deploy", vd_states[event->state].code);
    break;
  case VD_EVENT_SEND:
    vd_json_int(json, "courier", event->child.courier->id);
    vd_json_int(json, "seconds", event->child.courier->seconds);
    vd_json_int(json, "due_turn", event->child.courier->due);
    break;
  case VD_EVENT_TICKS:
    vd_json_int(json, "ticks", event->ticks);
    break;
  case VD_EVENT_DRAFT:
    vd_json_int(json, "scouting", event->child.scouting->id);
    break;
  default:
    vd_json_int(json, "die", event->die);
    vd_json_int(json, "modified", event->modified);
    vd_json_text(json, "speed", event->text);
  }
}

static void add_own_result(JsonBuilder *json, const VdEvent *result)
{
  vd_json_int(json, "die", result->die);
  vd_json_int(json, "modified", result->modified);
  vd_json_text(json, "table", result->name);
  vd_json_text(json, "result", result->text);
}

/* Of `roll`, the first is at the top too. */
static void add_own_results(JsonBuilder *json, const VdRecord *record)
{
  if (g_str_equal(record->command, "roll"))
    add_own_result(json, first_of(record, VD_EVENT_RESULT));
  vd_json_begin_array(json, "rolls");
  VD_EACH (const VdEvent, event, record->events)
    if (event->type == VD_EVENT_RESULT) {
      add_own_result(json_builder_begin_object(json), event);
      json_builder_end_object(json);
    }
  json_builder_end_array(json);
}

void vd_json_outcome(JsonBuilder *json, const VdRecord *record, const VdGame *before,
                     const VdGame *after)
{
  static const VdEventType KEYED[] = {VD_EVENT_ALLOCATION, VD_EVENT_SIGHTING, VD_EVENT_SEND,
                                      VD_EVENT_TICKS,      VD_EVENT_DRAFT,    VD_EVENT_TERRAIN};
  for (gsize i = 0; i < G_N_ELEMENTS(KEYED); i++)
    if (first_of(record, KEYED[i]) != NULL &&
        (KEYED[i] != VD_EVENT_DRAFT || first_of(record, VD_EVENT_END_ROUND) == NULL))
      add_event(json, first_of(record, KEYED[i]));

  const VdEvent *hits = first_of(record, VD_EVENT_HITS);
  const VdEvent *put = first_of(record, VD_EVENT_PIECE);
  if (g_strv_contains((const char *const[]){"reveal", "hits", NULL}, record->command)) {
    vd_json_begin_array(json, "waves");
    if (hits != NULL)
      add_waves(json, vd_game_piece(after, hits->piece));
    json_builder_end_array(json);
  }
  if (put != NULL && g_strv_contains((const char *const[]){"add", "edit", "duplicate", "stands",
                                                           "dig", "detach", "merge", NULL},
                                     record->command))
    vd_json_piece(json_builder_set_member_name(json, "piece"), after,
                  vd_game_piece(after, put->child.piece->id));
  if (first_of(record, VD_EVENT_END_ROUND) != NULL)
    add_reports(json, record, vd_game_scale(before));
  if (first_of(record, VD_EVENT_RESULT) != NULL)
    add_own_results(json, record);
  if (g_str_equal(record->command, "seal"))
    vd_json_text(json, "code", after->seal);
}
