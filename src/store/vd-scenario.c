#include "store/vd-scenario.h"

#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "store/vd-file-shape.h"
#include "store/vd-xml-reader.h"
#include "store/vd-xml-writer.h"

#include <glib/gi18n.h>

static const char DECLARATION[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
static const char ENDING[] = "  </history>\n</vedette>\n";

enum { BULK, RECENT };
enum { ENDING_LENGTH = sizeof ENDING - 1, MAX_RECENT = 64 * 1024, RECORD_DEPTH = 2 };

struct VdScenarioText {
  GBytes *parts[VD_TEXT_PARTS + 1];
  GPtrArray *comments; /* char *, with their markup */

  /* If the recent part closes with ENDING, so that records can be added: what the text holds. */
  VdGame *base;
  VdRecord *last;
  guint records;
};

VdScenarioText *vd_scenario_text_copy(const VdScenarioText *text)
{
  return g_atomic_rc_box_acquire((VdScenarioText *)text);
}

static void clear_text(gpointer data)
{
  VdScenarioText *text = data;
  g_bytes_unref(text->parts[BULK]);
  g_bytes_unref(text->parts[RECENT]);
  g_ptr_array_unref(text->comments);
  vd_value_unref(text->base);
  vd_value_unref(text->last);
}

void vd_scenario_text_free(VdScenarioText *text)
{
  if (text != NULL)
    g_atomic_rc_box_release_full(text, clear_text);
}

GBytes *const *vd_scenario_text_parts(const VdScenarioText *text)
{
  return text->parts;
}

static void append_bytes(GString *out, GBytes *bytes)
{
  if (g_bytes_get_size(bytes) > 0)
    g_string_append_len(out, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static gsize size_of(const VdScenarioText *text)
{
  return g_bytes_get_size(text->parts[BULK]) + g_bytes_get_size(text->parts[RECENT]);
}

static void note_contents(VdScenarioText *text, const VdHistory *history)
{
  text->base = vd_game_ref(history->base);
  text->records = history->journal->len;
  text->last = vd_value_ref(history->journal->pdata[text->records - 1]);
}

/* A text in an older format cannot take new records, so its first change writes it anew. */
static VdScenarioText *text_new(GBytes *bytes, int format, const VdHistory *history,
                                GPtrArray *comments)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const gboolean can_grow = format == VD_FORMAT && history->journal->len > 0 &&
                            size > sizeof DECLARATION + ENDING_LENGTH &&
                            memcmp(data, DECLARATION, strlen(DECLARATION)) == 0 &&
                            memcmp(data + size - ENDING_LENGTH, ENDING, ENDING_LENGTH) == 0;
  const gsize bulk = can_grow ? size - ENDING_LENGTH : size;

  VdScenarioText *text = g_atomic_rc_box_new0(VdScenarioText);
  text->parts[BULK] = g_bytes_new_from_bytes(bytes, 0, bulk);
  text->parts[RECENT] = g_bytes_new_static(ENDING, size - bulk);
  text->comments = g_ptr_array_ref(comments);
  if (can_grow)
    note_contents(text, history);
  return text;
}

gboolean vd_scenario_check_size(guint64 size, GError **error)
{
  return size <= VD_MAX_FILE_BYTES ||
         vd_fail(error, VD_ERROR_LIMIT, _("A scenario can be no larger than %d MB."),
                 VD_MAX_FILE_BYTES / (1024 * 1024));
}

static void blame(const GArray *lines, gconstpointer culprit, gconstpointer otherwise,
                  GError **error)
{
  const VdElementLine *found = NULL;
  VD_EACH_IN (const VdElementLine, element, lines)
    if (element->value == culprit || (found == NULL && element->value == otherwise))
      found = element;
  if (found != NULL)
    vd_xml_locate(error, found->line, vd_value_shape(found->value)->element, NULL);
}

/* Format 1 did not keep what had been told. Only the last ruling is likely to be waiting. */
static void count_as_told(GPtrArray *records)
{
  VdRecord *told = vd_record_new(VD_RECORD_TOLD);
  told->but_last = TRUE;
  g_ptr_array_add(records, told);
}

static VdHistory *make_history(const VdFile *file, const GArray *lines, GError **error)
{
  g_autoptr(VdGame) game = vd_value_branch(&vd_game_shape, &file->setup->game);
  gconstpointer culprit = NULL;
  if (!vd_game_complete(game, &culprit, error)) {
    blame(lines, culprit, file->setup, error);
    return NULL;
  }

  g_autoptr(VdHistory) history = vd_history_new(game, file->setup->prelude);
  GPtrArray *records = file->journal != NULL ? file->journal->records : NULL;
  if (file->format == 1 && records != NULL && records->len > 1 && records->len < VD_MAX_RECORDS)
    count_as_told(records);
  guint bad = 0;
  if (records != NULL && records->len > 0 && !vd_history_load(history, records, &bad, error)) {
    blame(lines, bad < records->len ? records->pdata[bad] : NULL, file->journal, error);
    return NULL;
  }
  return g_steal_pointer(&history);
}

VdHistory *vd_scenario_read(GBytes *bytes, VdScenarioText **text, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  if (!vd_scenario_check_size(size, error))
    return NULL;
  if (size == 0) {
    vd_fail(error, VD_ERROR_DAMAGED, _("The file is empty."));
    return NULL;
  }

  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(VdElementLine));
  g_autoptr(GPtrArray) comments = g_ptr_array_new_with_free_func(g_free);
  const VdXmlReading reading = {.lines = lines, .comments = comments};
  g_autoptr(VdFile) file = vd_xml_read(data, size, vd_file_shape(), &reading, error);
  VdHistory *history = file != NULL ? make_history(file, lines, error) : NULL;
  if (history != NULL && text != NULL)
    *text = text_new(bytes, file->format, history, comments);
  return history;
}

static gboolean write_setup(GString *out, const VdHistory *history, GError **error)
{
  g_autoptr(GPtrArray) prelude = vd_history_list_prelude(history);
  const VdSetup parts = {*vd_history_setup(history), prelude};
  g_autoptr(VdSetup) setup = vd_value_branch(vd_setup_shape(), &parts);
  g_autoptr(VdGame) as_read = vd_game_branch(vd_history_setup(history));
  /* Completing a game writes to these. */
  as_read->options = vd_value_unshare(as_read->options);
  for (guint i = 0; i < as_read->pieces->len; i++)
    as_read->pieces->pdata[i] = vd_value_unshare(as_read->pieces->pdata[i]);
  if (!vd_value_check(setup, error) || !vd_game_complete(as_read, NULL, error))
    return FALSE;
  vd_xml_write(out, setup, 1);
  return TRUE;
}

static gboolean write_records(GString *out, const GPtrArray *journal, guint from, GError **error)
{
  if (journal->len > VD_MAX_RECORDS)
    return vd_fail(error, VD_ERROR_LIMIT, _("A game can have no more than %d records."),
                   VD_MAX_RECORDS);
  for (guint i = from; i < journal->len; i++) {
    if (!vd_value_check(journal->pdata[i], error))
      return FALSE;
    vd_xml_write(out, journal->pdata[i], RECORD_DEPTH);
  }
  g_string_append(out, ENDING);
  return TRUE;
}

static VdScenarioText *write_whole(const VdHistory *history, GPtrArray *comments, GError **error)
{
  g_autoptr(GString) out = g_string_new(DECLARATION);
  for (guint i = 0; i < comments->len; i++)
    g_string_append_printf(out, "%s\n", (const char *)comments->pdata[i]);
  g_string_append_printf(out, "<vedette format=\"%d\">\n", VD_FORMAT);
  if (!write_setup(out, history, error))
    return NULL;
  g_string_append(out, history->journal->len > 0 ? "  <history>\n" : "</vedette>\n");
  if (history->journal->len > 0 && !write_records(out, history->journal, 0, error))
    return NULL;
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_steal_pointer(&out));
  return text_new(bytes, VD_FORMAT, history, comments);
}

static gboolean has_only_grown(const VdHistory *history, const VdScenarioText *earlier)
{
  return earlier->base == history->base && earlier->records <= history->journal->len &&
         earlier->last == history->journal->pdata[earlier->records - 1];
}

static VdScenarioText *write_on(const VdHistory *history, const VdScenarioText *earlier,
                                GError **error)
{
  const gboolean merge = g_bytes_get_size(earlier->parts[RECENT]) > MAX_RECENT;
  g_autoptr(GString) out = g_string_new(NULL);
  if (merge)
    append_bytes(out, earlier->parts[BULK]);
  append_bytes(out, earlier->parts[RECENT]);
  g_string_truncate(out, out->len - ENDING_LENGTH);
  if (!write_records(out, history->journal, earlier->records, error))
    return NULL;

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_steal_pointer(&out));
  if (merge)
    return text_new(bytes, VD_FORMAT, history, earlier->comments);
  VdScenarioText *text = g_atomic_rc_box_new0(VdScenarioText);
  text->parts[BULK] = g_bytes_ref(earlier->parts[BULK]);
  text->parts[RECENT] = g_steal_pointer(&bytes);
  text->comments = g_ptr_array_ref(earlier->comments);
  note_contents(text, history);
  return text;
}

static gboolean check_elements(const VdScenarioText *text, GError **error)
{
  if (size_of(text) < VD_MAX_ELEMENTS * strlen("<undo/>"))
    return TRUE;
  int count = 0;
  for (int part = 0; part < VD_TEXT_PARTS; part++) {
    gsize size = 0;
    const char *data = g_bytes_get_data(text->parts[part], &size);
    for (gsize i = 1; i < size; i++)
      count += data[i - 1] == '<' && data[i] != '/';
  }
  return count <= VD_MAX_ELEMENTS ||
         vd_fail(error, VD_ERROR_LIMIT, _("A scenario can have no more than %d elements."),
                 VD_MAX_ELEMENTS);
}

VdScenarioText *vd_scenario_write(const VdHistory *history, const VdScenarioText *earlier,
                                  GError **error)
{
  g_autoptr(GPtrArray) comments =
      earlier != NULL ? g_ptr_array_ref(earlier->comments) : g_ptr_array_new();
  g_autoptr(VdScenarioText) text = earlier != NULL && has_only_grown(history, earlier)
                                       ? write_on(history, earlier, error)
                                       : write_whole(history, comments, error);
  if (text == NULL || !vd_scenario_check_size(size_of(text), error) || !check_elements(text, error))
    return NULL;
  return g_steal_pointer(&text);
}
