#include "commands/quick/vd-quick-answer.h"

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-piece.h"
#include "game/model/vd-name.h"

#include <glib/gi18n.h>

/* In inches. A bare number beyond this is no reading from a tape. */
enum { LONGEST_TABLE = 180 };

VdAnswer *vd_answer_ref(const VdAnswer *answer)
{
  return g_rc_box_acquire((VdAnswer *)answer);
}

static void clear_answer(gpointer data)
{
  VdAnswer *answer = data;
  g_free(answer->value);
  g_free(answer->label);
  g_free(answer->name);
  g_free(answer->alias);
}

void vd_answer_unref(VdAnswer *answer)
{
  g_rc_box_release_full(answer, clear_answer);
}

static VdAnswer *new_answer(const VdSlot *slot, const char *value, const char *label,
                            const char *name)
{
  VdAnswer *answer = g_rc_box_new0(VdAnswer);
  *answer = (VdAnswer){slot, g_strdup(value), g_strdup(label), g_strdup(name), .suits = TRUE};
  return answer;
}

static VdAnswer *add_answer(GPtrArray *list, const VdSlot *slot, const char *value,
                            const char *label, const char *name)
{
  VdAnswer *answer = new_answer(slot, value, label, name);
  g_ptr_array_add(list, answer);
  return answer;
}

static gboolean side_suits(const VdAsking *asking, const VdSlot *slot, int side)
{
  return asking->subject == NULL ||
         (side != asking->subject->side) == ((slot->flags & VD_SLOT_ENEMY) != 0);
}

static gboolean piece_suits(const VdAsking *asking, const VdSlot *slot, const VdPiece *piece)
{
  if (slot == asking->verb->slots)
    return vd_verb_applies(asking->verb, asking->game, piece, asking->actor);
  if (piece == asking->subject || !side_suits(asking, slot, piece->side))
    return FALSE;
  if (slot->flags & (piece->state == VD_STATE_FIGURES ? VD_SLOT_UNPLACED : VD_SLOT_PLACED))
    return FALSE;
  return (asking->verb->kinds & 1U << piece->unit->kind) && vd_game_is_present(asking->game, piece);
}

VdAnswer *vd_answer_new_piece(const VdAsking *asking, const VdSlot *slot, const VdPiece *piece)
{
  const VdGame *game = asking->game;
  const gboolean open = asking->actor == 0 || piece->side == asking->actor;
  VdAnswer *answer = new_answer(slot, NULL, NULL, vd_piece_name_for(game, piece, asking->actor));
  answer->value = g_strdup_printf("#%d", piece->id);
  g_autofree char *title = vd_piece_title_for(game, piece, asking->actor);
  /* Nothing else in a hidden element's name tells its side. */
  answer->label = piece->unit->kind == VD_KIND_HIDDEN
                      ? g_strdup_printf("%s (%s)", title, vd_game_side(game, piece->side)->name)
                      : g_steal_pointer(&title);
  answer->alias = open && piece->unit->real ? g_strdup(piece->unit->commander) : NULL;
  answer->piece = piece->id;
  answer->side = piece->side;
  answer->suits = piece_suits(asking, slot, piece);
  return answer;
}

static void list_pieces(GPtrArray *list, const VdAsking *asking, const VdSlot *slot)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(asking->game, 0);
  for (guint i = 0; i < pieces->len; i++)
    if (vd_piece_is_known_to(asking->game, pieces->pdata[i], asking->actor))
      g_ptr_array_add(list, vd_answer_new_piece(asking, slot, pieces->pdata[i]));
}

static void list_people(GPtrArray *list, const VdAsking *asking, const VdSlot *slot)
{
  for (guint i = 0; i < asking->game->sides->len; i++) {
    const VdSide *side = asking->game->sides->pdata[i];
    const gboolean suits = slot->type != VD_SLOT_OBSERVER || side_suits(asking, slot, side->id);
    add_answer(list, slot, side->name, side->name, side->name)->suits = suits;
    for (guint j = 0; slot->type != VD_SLOT_SIDE && j < side->players->len; j++) {
      const VdPlayer *player = side->players->pdata[j];
      g_autofree char *label = g_strdup_printf("%s (%s)", player->name, side->name);
      add_answer(list, slot, player->name, label, player->name)->suits = suits;
    }
  }
}

static void list_couriers(GPtrArray *list, const VdGame *game, const VdSlot *slot)
{
  for (guint i = 0; i < game->couriers->len; i++) {
    const VdCourier *courier = game->couriers->pdata[i];
    g_autofree char *number = g_strdup_printf("%d", courier->id);
    g_autofree char *label = g_strdup_printf(_("Courier %d, to %s"), courier->id, courier->to);
    add_answer(list, slot, number, label, courier->to);
  }
}

static void list_reports(GPtrArray *list, const VdGame *game, const VdSlot *slot)
{
  for (guint i = 0; i < game->scoutings->len; i++) {
    const VdScouting *scouting = game->scoutings->pdata[i];
    const VdPiece *scout = vd_game_piece(game, scouting->piece);
    g_autofree char *number = g_strdup_printf("%d", scouting->id);
    g_autofree char *label = g_strdup_printf(_("Report %d, on %s"), scouting->id, scouting->area);
    add_answer(list, slot, number, label, scout != NULL ? scout->unit->name : NULL)->alias =
        g_strdup(scouting->area);
  }
}

static void list_terms(GPtrArray *list, const VdAsking *asking, const VdSlot *slot,
                       const VdTerm *terms)
{
  for (int i = 0; terms[i].code != NULL; i++) {
    VdAnswer *answer =
        add_answer(list, slot, terms[i].code, vd_term_label(terms, i), terms[i].code);
    g_strdelimit(answer->name, "-", ' ');
    answer->alias = g_strdup(answer->label);
    if (terms == vd_states && asking->subject != NULL)
      answer->suits = vd_state_suits((VdState)i, asking->subject->unit->kind);
  }
}

static void add_area(GPtrArray *list, GHashTable *seen, const VdAsking *asking, const VdSlot *slot,
                     const VdPiece *piece, const char *area)
{
  /* Where the enemy hides is a secret, and so is the very name of such a place. */
  if (area == NULL || piece == NULL || (asking->actor != 0 && piece->side != asking->actor))
    return;
  if (g_hash_table_add(seen, vd_name_key(area)))
    add_answer(list, slot, area, area, area);
}

static int compare_labels(gconstpointer a, gconstpointer b)
{
  return g_utf8_collate((*(VdAnswer *const *)a)->label, (*(VdAnswer *const *)b)->label);
}

static void list_areas(GPtrArray *list, const VdAsking *asking, const VdSlot *slot)
{
  const VdGame *game = asking->game;
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    add_area(list, seen, asking, slot, piece, piece->unit->area);
  }
  for (guint i = 0; i < game->areas->len; i++) {
    const VdPassage *passage = game->areas->pdata[i];
    add_area(list, seen, asking, slot, vd_game_piece(game, passage->piece), passage->obstacle);
  }
  g_ptr_array_sort(list, compare_labels);
}

GPtrArray *vd_answers_list(const VdAsking *asking, const VdSlot *slot)
{
  GPtrArray *list = g_ptr_array_new_with_free_func((GDestroyNotify)vd_answer_unref);
  switch (slot->type) {
  case VD_SLOT_PIECE:
    list_pieces(list, asking, slot);
    break;
  case VD_SLOT_AUDIENCE:
    add_answer(list, slot, "all", _("Everyone"), "all")->alias = g_strdup(_("Everyone"));
    list_people(list, asking, slot);
    break;
  case VD_SLOT_OBSERVER:
    list_people(list, asking, slot);
    list_pieces(list, asking, slot);
    break;
  case VD_SLOT_SIDE:
  case VD_SLOT_WHO:
    list_people(list, asking, slot);
    break;
  case VD_SLOT_COURIER:
    if (asking->actor == 0)
      list_couriers(list, asking->game, slot);
    break;
  case VD_SLOT_REPORT:
    if (asking->actor == 0)
      list_reports(list, asking->game, slot);
    break;
  case VD_SLOT_STATE:
    list_terms(list, asking, slot, vd_states);
    break;
  case VD_SLOT_RESULT:
    list_terms(list, asking, slot, vd_results);
    break;
  case VD_SLOT_TERRAIN:
    list_terms(list, asking, slot, vd_terrains);
    break;
  case VD_SLOT_AREA:
    list_areas(list, asking, slot);
    break;
  default:
    break;
  }
  return list;
}

static VdAnswer *new_distance(const VdAsking *asking, const VdSlot *slot, const char *text,
                              GError **error)
{
  const VdScale scale = vd_game_scale(asking->game);
  VdDistance distance;
  if (!vd_distance_parse(text, scale.tape, &distance, error))
    return NULL;
  g_autofree char *code = vd_distance_to_code(distance);
  g_autofree char *label = vd_distance_format_with_tape(distance, scale);
  /* The cards' and couriers' rules are in yards, so a forgotten `yd` should stand out. */
  const gboolean in_yards = (asking->verb->kinds & ~(1U << VD_KIND_CARD)) == 0;
  if (!in_yards || distance.measure != scale.tape)
    return new_answer(slot, code, label, NULL);
  if (text[strspn(text, "0123456789., ")] == '\0' &&
      vd_distance_in(distance, VD_INCHES, scale) > LONGEST_TABLE) {
    vd_refuse(error, _("%s is longer than a table. Add its unit, such as yd."), label);
    return NULL;
  }

  const int yards = (int)(MIN(vd_distance_in(distance, VD_YARDS, scale), VD_MAX_DISTANCE) + 0.5);
  g_autofree char *ground = vd_distance_format(vd_distance_of(yards, VD_YARDS));
  g_autofree char *both = g_strdup_printf("%s (%s)", label, ground);
  return new_answer(slot, code, both, NULL);
}

static VdAnswer *new_number(const VdSlot *slot, const char *text, GError **error)
{
  int number = 0;
  if (slot->type == VD_SLOT_DIE
          ? !vd_die_parse(text, &number, error)
          : !vd_text_to_int(text, -VD_MAX_COUNT, VD_MAX_COUNT, &number, error))
    return NULL;
  g_autofree char *label = g_strdup_printf("%d", number);
  g_autofree char *value = g_strdup_printf("%d", slot->flags & VD_SLOT_NEGATED ? -number : number);
  return new_answer(slot, value, label, NULL);
}

/*
 * S12. A held area comes with the roster's capitals, so a name left in small letters would show the
 * player that nobody is there, and that a report of troops is false.
 */
static VdAnswer *new_area(const VdSlot *slot, const char *name)
{
  g_autoptr(GString) capitals = g_string_new(NULL);
  gboolean begins = TRUE;
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    if (g_unichar_isupper(c))
      return new_answer(slot, name, name, NULL);
    g_string_append_unichar(capitals, begins ? g_unichar_totitle(c) : c);
    begins = c == ' ' || c == '-';
  }
  return new_answer(slot, capitals->str, capitals->str, NULL);
}

VdAnswer *vd_answer_new_typed(const VdAsking *asking, const VdSlot *slot, const char *text,
                              GError **error)
{
  if (slot->type == VD_SLOT_SWITCH)
    return new_answer(slot, "yes", "", NULL);
  if (slot->type == VD_SLOT_DISTANCE)
    return new_distance(asking, slot, text, error);
  if (slot->type == VD_SLOT_NUMBER || slot->type == VD_SLOT_DIE)
    return new_number(slot, text, error);

  g_autofree char *clean = NULL;
  if (!vd_text_set_clean(&clean, text, FALSE, error))
    return NULL;
  if (slot->type == VD_SLOT_AREA)
    return new_area(slot, vd_text_or_empty(clean));
  return new_answer(slot, vd_text_or_empty(clean), vd_text_or_empty(clean), NULL);
}
