#include "document/vd-export.h"

#include "base/vd-field.h"
#include "base/vd-text.h"
#include "game/history/vd-ruling.h"
#include "import/vd-cell.h"
#include "posix/vd-output.h"

#include <csv.h>
#include <glib/gi18n.h>

/* Without it, Excel reads UTF-8 as Windows-1252. */
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static void put_raw(GString *csv, const char *text)
{
  if (strpbrk(text, ",;\t\"\n") == NULL) {
    g_string_append(csv, text);
  } else {
    const gsize start = csv->len;
    const gsize size = csv_write(NULL, 0, text, strlen(text));
    csv_write(g_string_set_size(csv, start + size)->str + start, size, text, strlen(text));
  }
  g_string_append_c(csv, ',');
}

static void put_text(GString *csv, const char *text)
{
  text = vd_text_or_empty(text);
  g_autofree char *escaped = vd_cell_needs_escape(text) ? g_strconcat("'", text, NULL) : NULL;
  put_raw(csv, escaped != NULL ? escaped : text);
}

/* Empty for 0. */
static void put_number(GString *csv, int number)
{
  if (number != 0)
    g_string_append_printf(csv, "%d", number);
  g_string_append_c(csv, ',');
}

static void end_row(GString *csv)
{
  g_string_append(g_string_truncate(csv, csv->len - 1), "\r\n");
}

/* Every field of a unit, a component and a mark, so that one added later is exported too. */
static GPtrArray *list_columns(void)
{
  static const char *const OF_SIDES[] = {"colour", "emblem", "skill", "corps"};
  const VdShape *const shapes[] = {&vd_unit_shape, &vd_component_shape, &vd_mark_shape};
  GPtrArray *columns = g_ptr_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++)
    for (const VdField *field = shapes[i]->fields; field->name != NULL; field++)
      if (vd_field_find(shapes[i], field->name) != NULL &&
          !g_ptr_array_find_with_equal_func(columns, field->name, g_str_equal, NULL))
        g_ptr_array_add(columns, (gpointer)field->name);
  for (gsize i = 0; i < G_N_ELEMENTS(OF_SIDES); i++)
    g_ptr_array_add(columns, (gpointer)OF_SIDES[i]);
  return columns;
}

typedef struct {
  GString *csv;
  const GPtrArray *columns;
  const VdSide *side;
  int serial; /* Ties components and marks to their piece. */
} Roster;

static void put_entry(const Roster *roster, const char *entry, gconstpointer value,
                      const VdPiece *piece, const VdPlayer *player)
{
  GString *csv = roster->csv;
  put_text(csv, entry);
  put_number(csv, value != roster->side ? roster->serial : 0);
  put_text(csv, roster->side->name);
  put_number(csv, piece != NULL ? piece->number : 0);
  put_text(csv, player != NULL ? player->name : NULL);
  for (guint i = 0; i < roster->columns->len; i++) {
    const VdField *field = vd_field_find(vd_value_shape(value), roster->columns->pdata[i]);
    g_autofree char *text = field != NULL ? vd_field_get(field, value) : NULL;
    if (field != NULL && field->type == VD_FIELD_INT)
      put_raw(csv, text);
    else
      put_text(csv, text);
  }
  end_row(csv);
}

char *vd_export_roster_csv(const VdGame *game)
{
  g_autoptr(GPtrArray) columns = list_columns();
  Roster roster = {g_string_new(BYTE_ORDER_MARK), columns};
  g_string_append(roster.csv, "entry,piece,side,number,player,");
  for (guint i = 0; i < columns->len; i++)
    put_text(roster.csv, columns->pdata[i]);
  end_row(roster.csv);

  for (guint s = 0; s < game->sides->len; s++) {
    roster.side = game->sides->pdata[s];
    put_entry(&roster, "side", roster.side, NULL, NULL);
    VD_EACH (const VdPiece, piece, game->pieces) {
      if (piece->side != roster.side->id)
        continue;
      roster.serial++;
      put_entry(&roster, "piece", piece->unit, piece, vd_game_player(game, piece->player));
      for (guint i = 0; i < piece->unit->components->len; i++)
        put_entry(&roster, "component", piece->unit->components->pdata[i], NULL, NULL);
      for (guint i = 0; i < piece->unit->marks->len; i++)
        put_entry(&roster, "mark", piece->unit->marks->pdata[i], NULL, NULL);
    }
  }
  return g_string_free(roster.csv, FALSE);
}

static void put_ruling(GString *csv, const VdGame *game, const VdRecord *record, gboolean undone)
{
  g_autoptr(VdRuling) ruling = vd_ruling_new(record, vd_game_scale(game));
  g_autofree char *said = vd_ruling_join_sayings(ruling);
  g_autofree char *working = g_strjoinv("\n", (char **)ruling->working->pdata);

  g_autofree char *time = vd_game_time(game, ruling->turn);
  g_string_append_printf(csv, "%d,", ruling->turn);
  put_text(csv, time);
  put_text(csv, record->command);
  put_text(csv, ruling->title);
  put_text(csv, said);
  put_text(csv, working);
  put_text(csv, vd_no_yes[undone].code);
  end_row(csv);
}

char *vd_export_log_csv(const VdHistory *history)
{
  GString *csv = g_string_new(BYTE_ORDER_MARK);
  g_string_append(csv, "turn,time,command,ruling,said,working,undone\r\n");
  for (guint i = 0; i < history->prelude->len; i++)
    put_ruling(csv, history->game, history->prelude->pdata[i], FALSE);

  g_autoptr(GHashTable) in_effect = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < history->done->len; i++)
    g_hash_table_add(in_effect, history->done->pdata[i]);
  const GPtrArray *records = history->frozen ? history->journal : history->done;
  VD_EACH (const VdRecord, record, records)
    if (record->title != NULL)
      put_ruling(csv, history->game, record,
                 record->type == VD_RECORD_ACTION && !g_hash_table_contains(in_effect, record));
  return g_string_free(csv, FALSE);
}

gboolean vd_export_save(const char *csv, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(csv, strlen(csv));
  return vd_output_save(path, bytes, VD_READERS_OWNER, error);
}
