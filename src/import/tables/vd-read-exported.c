#include "import/tables/vd-table-reader.h"

#include "base/vd-text.h"
#include "import/vd-cell.h"

#include <glib/gi18n.h>

/* The cells are kept as they are, for the layer that knows a piece's fields. */

typedef struct {
  VdTableReader reader;
  GHashTable *pieces; /* By the text of the column "piece". */
} Exported;

static GHashTable *gather_fields(const VdGridRow *header, const VdGridRow *row)
{
  GHashTable *fields = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (int column = 0; column < MIN(header->width, row->width); column++)
    if (header->cells[column] != NULL && row->cells[column] != NULL)
      g_hash_table_insert(fields, vd_text_fold(header->cells[column]),
                          g_strdup(vd_cell_unescape(row->cells[column])));
  return fields;
}

gboolean vd_is_exported_roster(const VdGrid *sheet)
{
  if (sheet->rows->len == 0)
    return FALSE;
  g_autoptr(GHashTable) names = gather_fields(vd_grid_row(sheet, 0), vd_grid_row(sheet, 0));
  return g_hash_table_contains(names, "entry") && g_hash_table_contains(names, "piece") &&
         g_hash_table_contains(names, "side") && g_hash_table_contains(names, "real");
}

static VdForce *add(Exported *exported, VdForce *parent, GHashTable *fields, int line)
{
  g_autofree char *name = vd_cell_clean(g_hash_table_lookup(fields, "name"));
  VdForce *formation =
      vd_oob_add(exported->reader.oob, parent, name != NULL ? name : _("Dummy"), line);
  formation->rank = VD_RANK_UNIT;
  formation->arm = vd_term_find(vd_arms, g_hash_table_lookup(fields, "arm"));
  formation->kind = vd_term_find(vd_kinds, g_hash_table_lookup(fields, "kind"));
  formation->commander = vd_cell_clean(g_hash_table_lookup(fields, "commander"));
  formation->fields = g_hash_table_ref(fields);
  return formation;
}

static void read_whole(Exported *exported, GHashTable *fields, gboolean is_side, int line)
{
  VdOob *oob = exported->reader.oob;
  g_autofree char *name = vd_cell_clean(g_hash_table_lookup(fields, "side"));
  if (name == NULL) {
    vd_oob_skip(oob, line, _("It names no side."));
    return;
  }
  VdForce *side = vd_table_reader_command(&exported->reader, oob->root, name, line);
  side->rank = VD_RANK_SIDE;
  if (is_side) {
    g_clear_pointer(&side->fields, g_hash_table_unref);
    side->fields = g_hash_table_ref(fields);
    return;
  }
  VdForce *piece = add(exported, side, fields, line);
  piece->marks = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
  char *key = g_hash_table_lookup(fields, "piece");
  if (key != NULL)
    g_hash_table_insert(exported->pieces, key, piece);
}

static void read_part(Exported *exported, GHashTable *fields, gboolean is_mark, int line)
{
  VdForce *piece =
      g_hash_table_lookup(exported->pieces, vd_text_or_empty(g_hash_table_lookup(fields, "piece")));
  if (piece == NULL)
    vd_oob_skip(exported->reader.oob, line, _("The piece that it belongs to is not in the table."));
  else if (is_mark)
    g_ptr_array_add(piece->marks, g_hash_table_ref(fields));
  else
    add(exported, piece, fields, line);
}

void vd_read_exported_roster(VdOob *oob, const VdGrid *sheet)
{
  g_autoptr(GHashTable) sides = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) pieces = g_hash_table_new(g_str_hash, g_str_equal);
  Exported exported = {{oob, .commands = sides}, pieces};
  oob->exact = TRUE;

  /* The pieces first, since a spreadsheet may have sorted the rows. */
  for (int pass = 0; pass < 2; pass++) {
    for (guint i = 1; i < sheet->rows->len; i++) {
      const VdGridRow *row = vd_grid_row(sheet, i);
      g_autoptr(GHashTable) fields = gather_fields(vd_grid_row(sheet, 0), row);
      g_autofree char *entry = vd_text_fold(g_hash_table_lookup(fields, "entry"));
      const gboolean is_part = g_str_equal(entry, "component") || g_str_equal(entry, "mark");
      if (is_part != (pass == 1))
        continue;
      if (row->broken)
        vd_oob_skip(oob, row->line, _("A quotation mark opens and is never closed."));
      else if (is_part)
        read_part(&exported, fields, g_str_equal(entry, "mark"), row->line);
      else if (g_str_equal(entry, "side") || g_str_equal(entry, "piece"))
        read_whole(&exported, fields, g_str_equal(entry, "side"), row->line);
      else
        vd_oob_skip(oob, row->line, _("Its entry is none of: side, piece, component, mark."));
    }
  }
}
