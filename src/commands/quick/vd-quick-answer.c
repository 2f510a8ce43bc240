#include "commands/quick/vd-quick-answer.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-dice.h"
#include "commands/roster/vd-parts.h"
#include "commands/vd-addressee.h"
#include "game/knowledge/vd-areas.h"
#include "map/vd-corners.h"
#include "rules/vd-card-rules.h"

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
  vd_argument_unref(answer->value);
  g_free(answer->label);
  g_free(answer->name);
  g_free(answer->alias);
}

void vd_answer_unref(VdAnswer *answer)
{
  g_rc_box_release_full(answer, clear_answer);
}

VdAnswer *vd_answer_new(VdArgument *value, const char *label, const char *name)
{
  VdAnswer *answer = g_rc_box_new0(VdAnswer);
  *answer = (VdAnswer){value->param, value, g_strdup(label), g_strdup(name), .suits = TRUE};
  return answer;
}

/* The caller fills in its value. */
static VdAnswer *add_answer(GPtrArray *list, const VdParam *slot, const char *label,
                            const char *name)
{
  VdAnswer *answer = vd_answer_new(vd_argument_new(slot), label, name);
  g_ptr_array_add(list, answer);
  return answer;
}

static gboolean side_suits(const VdAsking *asking, const VdParam *slot, int side)
{
  return asking->subject == NULL ||
         (side != asking->subject->side) == ((slot->flags & VD_PARAM_ENEMY) != 0);
}

static gboolean piece_suits(const VdAsking *asking, const VdParam *slot, const VdPiece *piece)
{
  if (slot == asking->verb->slots)
    return vd_verb_applies(&asking->asker, asking->verb, piece);
  return piece != asking->subject && side_suits(asking, slot, piece->side) &&
         vd_slot_takes(asking->asker.game, asking->verb, slot, piece);
}

VdAnswer *vd_answer_new_piece(const VdAsking *asking, const VdParam *slot, const VdPiece *piece)
{
  const VdGame *game = asking->asker.game;
  VdAnswer *answer = vd_answer_new(vd_argument_new(slot), NULL, piece->unit->name);
  answer->value->piece = piece->id;
  g_autofree char *title = vd_game_secret_name(game, piece);
  /* Nothing else in a hidden element's name tells its side. */
  answer->label = piece->unit->kind == VD_KIND_HIDDEN
                      ? g_strdup_printf("%s (%s)", title, vd_game_side(game, piece->side)->name)
                      : g_steal_pointer(&title);
  answer->alias = piece->unit->real ? g_strdup(piece->unit->commander) : NULL;
  answer->side = piece->side;
  answer->suits = piece_suits(asking, slot, piece);
  return answer;
}

VdAnswer *vd_answer_new_stands(const VdAsking *asking, const VdParam *slot, int piece, int stands)
{
  const VdPiece *element = vd_game_piece(asking->asker.game, piece);
  const int count = stands > 0 ? stands : vd_piece_count_hidden(element);
  g_autofree char *name = vd_game_public_name(asking->asker.game, element);
  g_autofree char *label =
      g_strdup_printf(ngettext("%d stand of %s", "%d stands of %s", count), count, name);
  VdAnswer *answer = vd_answer_new(vd_argument_new(slot), label, NULL);
  answer->value->piece = piece;
  answer->value->number = stands;
  return answer;
}

static void list_pieces(GPtrArray *list, const VdAsking *asking, const VdParam *slot)
{
  g_autoptr(GPtrArray) pieces = vd_game_list_pieces(asking->asker.game, 0);
  for (guint i = 0; i < pieces->len; i++)
    g_ptr_array_add(list, vd_answer_new_piece(asking, slot, pieces->pdata[i]));
}

static void list_people(GPtrArray *list, const VdAsking *asking, const VdParam *slot)
{
  VD_EACH (const VdSide, side, asking->asker.game->sides) {
    const gboolean suits = slot->type != VD_ARG_OBSERVER || side_suits(asking, slot, side->id);
    VdAnswer *answer = add_answer(list, slot, side->name, side->name);
    answer->value->who.side = side->id;
    answer->suits = suits;
    for (guint j = 0; slot->type != VD_ARG_SIDE && j < side->players->len; j++) {
      const VdPlayer *player = side->players->pdata[j];
      g_autofree char *label = g_strdup_printf("%s (%s)", player->name, side->name);
      answer = add_answer(list, slot, label, player->name);
      answer->value->who = (VdWho){side->id, player->id};
      answer->suits = suits;
    }
  }
}

static void list_addressees(GPtrArray *list, const VdGame *game, const VdParam *slot)
{
  g_autoptr(GArray) addressees = vd_addressees_list(game);
  VD_EACH_IN (const VdAddressee, addressee, addressees) {
    VdAnswer *answer = add_answer(list, slot, NULL, addressee->name);
    vd_addressee_fill(addressee, answer->value);
    answer->label =
        g_strdup_printf("%s (%s)", answer->value->text, vd_game_side(game, addressee->side)->name);
    answer->alias = g_strdup(addressee->commander);
    answer->side = addressee->side;
  }
}

static void list_couriers(GPtrArray *list, const VdGame *game, const VdParam *slot)
{
  VD_EACH (const VdCourier, courier, game->couriers) {
    g_autofree char *label = g_strdup_printf(_("Courier %d, to %s"), courier->id, courier->to);
    add_answer(list, slot, label, courier->to)->value->number = courier->id;
  }
}

static void list_reports(GPtrArray *list, const VdGame *game, const VdParam *slot)
{
  VD_EACH (const VdScouting, scouting, game->scoutings) {
    const VdPiece *scout = vd_game_piece(game, scouting->piece);
    g_autofree char *area = vd_place_format(scouting->area);
    g_autofree char *label = g_strdup_printf(_("Report %d, on %s"), scouting->id, area);
    VdAnswer *answer = add_answer(list, slot, label, scout != NULL ? scout->unit->name : NULL);
    answer->value->number = scouting->id;
    answer->alias = g_strdup(scouting->area);
  }
}

static void list_terms(GPtrArray *list, const VdAsking *asking, const VdParam *slot,
                       const VdTerm *terms)
{
  for (int i = 0; terms[i].code != NULL; i++) {
    VdAnswer *answer = add_answer(list, slot, vd_term_label(terms, i), terms[i].code);
    answer->value->number = i;
    g_strdelimit(answer->name, "-", ' ');
    answer->alias = g_strdup(answer->label);
    if (terms == vd_states && asking->subject != NULL)
      answer->suits = vd_state_suits((VdState)i, asking->subject->unit->kind);
  }
}

static void list_added_terrain(GPtrArray *list, const VdTable *table, const VdParam *slot)
{
  for (int key = VD_N_TERRAINS; key < vd_table_count_keys(table); key++) {
    const char *name = vd_table_row(table, key)->key;
    add_answer(list, slot, name, name)->value->number = key;
  }
}

/* Takes the names. */
static void list_names(GPtrArray *list, const VdParam *slot, GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++)
    add_answer(list, slot, names->pdata[i], names->pdata[i])->value->text =
        g_strdup(names->pdata[i]);
  g_ptr_array_unref(names);
}

static int compare_labels(gconstpointer a, gconstpointer b)
{
  return g_utf8_collate((*(VdAnswer *const *)a)->label, (*(VdAnswer *const *)b)->label);
}

GPtrArray *vd_answers_list(const VdAsking *asking, const VdParam *slot)
{
  GPtrArray *list = g_ptr_array_new_with_free_func((GDestroyNotify)vd_answer_unref);
  switch (slot->type) {
  case VD_ARG_PIECE:
  case VD_ARG_STANDS:
    list_pieces(list, asking, slot);
    break;
  case VD_ARG_AUDIENCE:
    add_answer(list, slot, _("Everyone"), "all")->alias = g_strdup(_("Everyone"));
    list_people(list, asking, slot);
    break;
  case VD_ARG_OBSERVER:
    list_people(list, asking, slot);
    list_pieces(list, asking, slot);
    break;
  case VD_ARG_SIDE:
    list_people(list, asking, slot);
    break;
  case VD_ARG_WHO:
    list_people(list, asking, slot);
    list_addressees(list, asking->asker.game, slot);
    break;
  case VD_ARG_COURIER:
    list_couriers(list, asking->asker.game, slot);
    break;
  case VD_ARG_REPORT:
    list_reports(list, asking->asker.game, slot);
    break;
  case VD_ARG_TERM:
    list_terms(list, asking, slot, slot->terms);
    break;
  case VD_ARG_PART:
    if (asking->subject != NULL)
      list_names(list, slot, vd_parts_list(asking->subject->unit));
    break;
  case VD_ARG_TERRAIN:
    list_terms(list, asking, slot, vd_terrains);
    list_added_terrain(list, asking->asker.game->tables->pdata[VD_TABLE_TERRAIN], slot);
    break;
  case VD_ARG_ROLL:
  case VD_ARG_COLUMN:
  case VD_ARG_RESULT:
  case VD_ARG_MODIFIER:
    vd_answers_add_own(list, asking, slot);
    break;
  case VD_ARG_AREA:
    list_names(list, slot, vd_areas_list(asking->asker.game));
    g_ptr_array_sort(list, compare_labels);
    break;
  default:
    break;
  }
  return list;
}

/* A new string. The cards' and couriers' rules are in yards, so a forgotten `yd` should stand out.
 */
static char *label_distance(const VdAsking *asking, VdDistance distance, const char *text,
                            GError **error)
{
  const VdScale scale = vd_game_scale(asking->asker.game);
  g_autofree char *label = vd_distance_format_with_tape(distance, scale);
  if ((asking->verb->command->kinds & ~(guint)VD_CARDS) != 0 || distance.measure != scale.tape)
    return g_steal_pointer(&label);
  if (text[strspn(text, "0123456789., ")] == '\0' &&
      vd_distance_in(distance, VD_INCHES, scale) > LONGEST_TABLE) {
    vd_refuse(error, _("%s is longer than a table. Add its unit, such as yd."), label);
    return NULL;
  }

  const int yards = (int)(MIN(vd_distance_in(distance, VD_YARDS, scale), VD_MAX_DISTANCE) + 0.5);
  g_autofree char *ground = vd_distance_format(vd_distance_of(yards, VD_YARDS));
  return g_strdup_printf("%s (%s)", label, ground);
}

static char *label_time(const VdGame *game, int seconds)
{
  const int turns = vd_courier_turns(game->options, seconds);
  const int minutes = seconds / 60 + (seconds % 60 != 0);
  return g_strdup_printf(ngettext("%d turn (%d min)", "%d turns (%d min)", turns), turns, minutes);
}

/*
 * S12. A held area comes with the roster's capitals, so a name left in small letters would show the
 * player that nobody is there, and that a report of troops is false.
 */
static void give_capitals(char **name)
{
  g_autoptr(GString) capitals = g_string_new(NULL);
  gboolean begins = TRUE;
  for (const char *p = vd_text_or_empty(*name); *p != '\0'; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    if (g_unichar_isupper(c))
      return;
    g_string_append_unichar(capitals, begins ? g_unichar_totitle(c) : c);
    begins = c == ' ' || c == '-';
  }
  vd_text_set(name, capitals->str);
}

VdAnswer *vd_answer_new_typed(const VdAsking *asking, const VdParam *slot, const char *text,
                              GError **error)
{
  g_autoptr(VdArgument) value =
      vd_argument_read(slot, asking->asker.game, vd_param_is_switch(slot) ? "yes" : text, error);
  if (value == NULL)
    return NULL;
  if (slot->type == VD_ARG_AREA)
    give_capitals(&value->text);

  g_autofree char *label = NULL;
  if (slot->type == VD_ARG_DISTANCE && value->number > 0)
    label = label_time(asking->asker.game, value->number);
  else if (slot->type == VD_ARG_DISTANCE)
    label = label_distance(asking, value->distance, text, error);
  else if (slot->type == VD_ARG_NUMBER || slot->type == VD_ARG_DIE)
    label = g_strdup_printf("%d", value->number);
  else
    label = g_strdup(vd_text_or_empty(value->text != NULL ? value->text : text));
  return label != NULL ? vd_answer_new(g_steal_pointer(&value), label, NULL) : NULL;
}
