#include "import/vd-notes.h"

#include "base/vd-each.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

enum { MAX_RUNS = 6 };

/* The words around the quotation, without any numbers. */
static char *find_kind(const char *why)
{
  const char *opening = NULL;
  const char *closing = NULL;
  for (const char *p = why; *p != '\0'; p = g_utf8_next_char(p)) {
    if (g_utf8_strchr("“”„«»", -1, g_utf8_get_char(p)) != NULL) {
      opening = opening != NULL ? opening : p;
      closing = p;
    }
  }
  GString *kind = g_string_new(NULL);
  for (const char *p = why; *p != '\0'; p++)
    if (!g_ascii_isdigit(*p) && (opening == NULL || p < opening || p >= closing))
      g_string_append_c(kind, *p);
  return g_string_free(kind, FALSE);
}

static int line_at(const GPtrArray *notes, guint index)
{
  return ((const VdLineNote *)notes->pdata[index])->line;
}

static char *list_others(const GPtrArray *notes)
{
  const guint count = notes->len - 1;
  if (count == 0)
    return NULL;
  if (line_at(notes, 1) == 0)
    return g_strdup_printf(ngettext("Also %u more.", "Also %u more.", count), count);
  g_autoptr(GString) runs = g_string_new(NULL);
  guint next = 1;
  for (int n = 0; n < MAX_RUNS && next < notes->len; n++) {
    const int first = line_at(notes, next++);
    while (next < notes->len && line_at(notes, next) <= line_at(notes, next - 1) + 1)
      next++;
    const int last = line_at(notes, next - 1);
    g_autofree char *run =
        last > first ? g_strdup_printf("%d–%d", first, last) : g_strdup_printf("%d", first);
    vd_text_append(runs, ", ", run);
  }
  const guint rest = notes->len - next;
  return rest > 0 ? g_strdup_printf(
                        ngettext("Also lines %s and %u more.", "Also lines %s and %u more.", rest),
                        runs->str, rest)
                  : g_strdup_printf(ngettext("Also line %s.", "Also lines %s.", count), runs->str);
}

static void clear_warning(gpointer data)
{
  g_free(((VdWarning *)data)->others);
}

GArray *vd_notes_group(const GPtrArray *notes)
{
  g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < notes->len; i++) {
    g_autofree char *kind = find_kind(((const VdLineNote *)notes->pdata[i])->why);
    GPtrArray *group = g_hash_table_lookup(kinds, kind);
    if (group == NULL) {
      group = g_ptr_array_new();
      g_ptr_array_add(groups, group);
      g_hash_table_insert(kinds, g_steal_pointer(&kind), group);
    }
    g_ptr_array_add(group, notes->pdata[i]);
  }
  GArray *warnings = g_array_new(FALSE, FALSE, sizeof(VdWarning));
  g_array_set_clear_func(warnings, clear_warning);
  VD_EACH (const GPtrArray, group, groups) {
    const VdWarning warning = {group->pdata[0], group->len, list_others(group)};
    g_array_append_val(warnings, warning);
  }
  return warnings;
}
