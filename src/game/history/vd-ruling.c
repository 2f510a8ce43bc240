#include "game/history/vd-ruling.h"

#include "base/vd-text.h"
#include "game/history/vd-chain.h"

#include <glib/gi18n.h>

static void saying_free(gpointer data)
{
  VdSaying *saying = data;
  g_free(saying->to);
  g_free(saying->text);
  g_free(saying);
}

/* To the event's audience. Takes the words. Each saying's text grows in `texts`. */
static void add_saying(VdRuling *ruling, GPtrArray *texts, const VdEvent *event, char *words)
{
  g_autofree char *text = words;
  const gboolean aloud = event->aloud || event->side == 0;
  for (guint i = 0; i < ruling->sayings->len; i++) {
    const VdSaying *saying = ruling->sayings->pdata[i];
    if (saying->side == event->side && saying->player == event->player && saying->aloud == aloud) {
      g_string_append(g_string_append_c(texts->pdata[i], '\n'), text);
      return;
    }
  }
  VdSaying *saying = g_new(VdSaying, 1);
  *saying = (VdSaying){event->side, event->player, g_strdup(event->name), .aloud = aloud};
  g_ptr_array_add(ruling->sayings, saying);
  g_ptr_array_add(texts, g_string_new(text));
}

char *vd_roll_list_dice(const VdEvent *roll)
{
  const GArray *each = roll->child.numbers;
  if (each == NULL)
    return NULL;
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < each->len; i++)
    vd_text_add(text, ", ", "%d", g_array_index(each, int, i));
  return g_string_free(text, FALSE);
}

static char *describe_dice(const VdEvent *roll)
{
  g_autofree char *each = vd_roll_list_dice(roll);
  if (each != NULL)
    return g_strdup_printf(_("Dice, %s: %d (%s), rolled."), roll->text, roll->die, each);
  return g_strdup_printf(roll->typed ? _("Dice, %s: %d, typed.") : _("Dice, %s: %d, rolled."),
                         roll->text, roll->die);
}

static char *describe_working(const VdEvent *event, VdScale scale)
{
  if (event->type == VD_EVENT_ROLL && event->text != NULL)
    return describe_dice(event);
  if (event->type == VD_EVENT_ROLL)
    return g_strdup_printf(event->typed ? _("Die: %d, typed.") : _("Die: %d, rolled."), event->die);
  g_autofree char *text = vd_phrase_to_text(event->child.phrase, scale);
  return event->type == VD_EVENT_OVERRIDE ? g_strdup_printf(_("Overridden: %s"), text)
                                          : g_steal_pointer(&text);
}

static gboolean is_writing(const VdEvent *event)
{
  return event->type == VD_EVENT_WRITE || event->type == VD_EVENT_HAND_IN;
}

VdRuling *vd_ruling_new(const VdRecord *record, VdScale scale)
{
  VdRuling *ruling = g_new0(VdRuling, 1);
  ruling->title = vd_record_title(record, scale);
  ruling->turn = record->turn;
  ruling->sayings = g_ptr_array_new_with_free_func(saying_free);
  ruling->working = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  ruling->warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  g_autoptr(GPtrArray) texts = g_ptr_array_new();
  VD_EACH (const VdEvent, event, record->events) {
    if (event->type == VD_EVENT_SAY)
      add_saying(ruling, texts, event, vd_phrases_to_text(event->child.phrases, scale));
    if (event->type == VD_EVENT_ROLL || event->type == VD_EVENT_NOTE ||
        event->type == VD_EVENT_OVERRIDE)
      g_ptr_array_add(ruling->working, describe_working(event, scale));
    if (is_writing(event))
      g_ptr_array_add(ruling->working, g_strdup_printf(_("“%s”"), event->child.dispatch->text));
    if (event->type == VD_EVENT_NOTE && event->warning)
      g_ptr_array_add(ruling->warnings, describe_working(event, scale));
  }
  /* The code is a checksum of the record, so it cannot be one of its events. */
  g_autofree char *code = vd_record_turn_code(record);
  if (code != NULL)
    add_saying(ruling, texts, &(VdEvent){VD_EVENT_SAY},
               g_strdup_printf(_("The turn’s code is %s."), code));
  for (guint i = 0; i < texts->len; i++)
    ((VdSaying *)ruling->sayings->pdata[i])->text = g_string_free(texts->pdata[i], FALSE);
  return ruling;
}

void vd_ruling_free(VdRuling *ruling)
{
  g_free(ruling->title);
  g_ptr_array_unref(ruling->sayings);
  g_ptr_array_unref(ruling->working);
  g_ptr_array_unref(ruling->warnings);
  g_free(ruling);
}

char *vd_words_address(const char *to, const char *words)
{
  return to != NULL ? g_strdup_printf(_("To %s: %s"), to, words)
                    : g_strdup_printf(_("To everyone: %s"), words);
}

char *vd_ruling_join_sayings(const VdRuling *ruling)
{
  g_auto(GStrv) lines = g_new0(char *, ruling->sayings->len + 1);
  for (guint i = 0; i < ruling->sayings->len; i++) {
    const VdSaying *saying = ruling->sayings->pdata[i];
    lines[i] = vd_words_address(saying->to, saying->text);
  }
  return g_strjoinv("\n", lines);
}

char *vd_record_title(const VdRecord *record, VdScale scale)
{
  if (record->title == NULL)
    return g_strdup(record->type == VD_RECORD_UNDO ? _("Undo") : _("Redo"));
  return vd_phrase_to_text(record->title, scale);
}

char *vd_record_join_warnings(const VdRecord *record, VdScale scale)
{
  g_autoptr(VdRuling) ruling = vd_ruling_new(record, scale);
  return ruling->warnings->len > 0 ? g_strjoinv(" ", (char **)ruling->warnings->pdata) : NULL;
}

gboolean vd_record_was_told(const VdRecord *record)
{
  return vd_record_find(record, VD_EVENT_SAY) != NULL;
}

static int piece_of(const VdEvent *event)
{
  switch (event->type) {
  case VD_EVENT_PIECE:
    return event->child.piece->id;
  case VD_EVENT_SEND:
    return event->child.courier->piece;
  case VD_EVENT_DRAFT:
    return event->child.scouting->piece;
  case VD_EVENT_LEARN:
    return event->child.passage->piece;
  case VD_EVENT_NUMBER:
    /* The first ruling deals every piece its number, and is not about them all. */
    return event->fixed ? event->piece : 0;
  default:
    return event->piece;
  }
}

gboolean vd_record_concerns_piece(const VdRecord *record, int piece)
{
  VD_EACH (const VdEvent, event, record->events)
    if (piece_of(event) == piece ||
        (event->type == VD_EVENT_SIGHTING && event->observer == piece) ||
        (event->type == VD_EVENT_DRAFT && vd_scouting_has_found(event->child.scouting, piece)))
      return TRUE;
  return FALSE;
}

gboolean vd_record_concerns_side(const VdRecord *record, const VdGame *game, int side)
{
  VD_EACH (const VdEvent, event, record->events) {
    const VdPiece *piece = vd_game_piece(game, piece_of(event));
    if (event->side == side || (piece != NULL && piece->side == side) ||
        (event->type == VD_EVENT_SIDE && event->child.side->id == side) ||
        (is_writing(event) && (event->child.dispatch->writer.side == side ||
                               event->child.dispatch->reader.side == side)) ||
        (event->type == VD_EVENT_SEND && event->child.courier->side == side))
      return TRUE;
  }
  return FALSE;
}
