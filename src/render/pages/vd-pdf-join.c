#include "render/pages/vd-pdf-join.h"

/*
 * Each part's objects are copied under new numbers, and its tree of pages is hung under a new
 * root. Streams are copied as they are: only the dictionaries before them name other objects.
 */

/* The new root and catalogue come before every part's objects. */
enum { ROOT = 1, CATALOGUE = 2 };
enum { ENTRY_LENGTH = 20, TAIL_LENGTH = 64 };

typedef struct {
  const char *start;
  const char *end;
} Span;

typedef struct {
  GString *out;
  GArray *offsets; /* gsize, by object number */
  GString *kids;
  guint64 n_pages;
  guint64 info;
} Joiner;

/* Just past the word's first place in the span, or NULL. Binary data ends the search. */
static const char *find_after(Span span, const char *word)
{
  const char *found = g_strstr_len(span.start, span.end - span.start, word);
  return found != NULL ? found + strlen(word) : NULL;
}

static guint64 number_after(Span span, const char *word)
{
  const char *digits = find_after(span, word);
  return digits != NULL ? g_ascii_strtoull(digits, NULL, 10) : 0;
}

static void copy_renumbered(GString *out, Span span, guint64 base)
{
  for (const char *past; (past = find_after(span, " 0 R")) != NULL; span.start = past) {
    const char *digits = past - strlen(" 0 R");
    while (digits > span.start && g_ascii_isdigit(digits[-1]))
      digits--;
    g_string_append_len(out, span.start, digits - span.start);
    g_string_append_printf(out, "%" G_GUINT64_FORMAT " 0 R",
                           g_ascii_strtoull(digits, NULL, 10) + base);
  }
  g_string_append_len(out, span.start, span.end - span.start);
}

static void begin_object(Joiner *joiner, guint64 number)
{
  g_array_index(joiner->offsets, gsize, number) = joiner->out->len;
  g_string_append_printf(joiner->out, "%" G_GUINT64_FORMAT " 0 obj", number);
}

typedef struct {
  guint64 offset;
  guint64 number;
} Object;

static int compare_offsets(gconstpointer a, gconstpointer b)
{
  const guint64 one = ((const Object *)a)->offset;
  const guint64 other = ((const Object *)b)->offset;
  return (one > other) - (one < other);
}

/* The objects as they lie in the file, and last the table itself. */
static GArray *read_table(Span file, Span *trailer)
{
  const guint64 size = file.end - file.start;
  const guint64 table =
      size > TAIL_LENGTH ? number_after((Span){file.end - TAIL_LENGTH, file.end}, "startxref") : 0;
  if (table == 0 || table >= size - strlen("xref\n0 ") ||
      memcmp(file.start + table, "xref\n0 ", strlen("xref\n0 ")) != 0)
    return NULL;
  const Span rest = {file.start + table + strlen("xref\n"), file.end};
  const guint64 count = number_after(rest, "0 ");
  const char *entries = find_after(rest, "\n");
  if (entries == NULL || count > (guint64)(file.end - entries) / ENTRY_LENGTH)
    return NULL;

  g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(Object));
  for (guint64 number = 1; number <= count; number++) {
    const Object object = {
        number < count ? g_ascii_strtoull(entries + number * ENTRY_LENGTH, NULL, 10) : table,
        number};
    if (object.offset > table)
      return NULL;
    g_array_append_val(objects, object);
  }
  g_array_sort(objects, compare_offsets);
  *trailer = (Span){entries + count * ENTRY_LENGTH, file.end};
  return g_steal_pointer(&objects);
}

static void copy_object(Joiner *joiner, Span body, guint64 number, guint64 base)
{
  const char *stream = find_after(body, "stream\n");
  Span head = {body.start, stream != NULL ? stream : body.end};
  const char *in_root = find_after(head, "/Type /Pages");
  if (in_root != NULL && find_after(head, "/Parent") == NULL) {
    g_string_append_printf(joiner->kids, " %" G_GUINT64_FORMAT " 0 R", number + base);
    joiner->n_pages += number_after(head, "/Count");
    g_string_append_len(joiner->out, head.start, in_root - head.start);
    g_string_append_printf(joiner->out, " /Parent %d 0 R", ROOT);
    head.start = in_root;
  }
  copy_renumbered(joiner->out, head, base);
  g_string_append_len(joiner->out, head.end, body.end - head.end);
}

static gboolean add_part(Joiner *joiner, GBytes *part)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(part, &size);
  Span trailer = {0};
  g_autoptr(GArray) objects = read_table((Span){data, data + size}, &trailer);
  if (objects == NULL || objects->len == 0)
    return FALSE;

  const guint64 base = joiner->offsets->len - 1;
  const guint64 info = number_after(trailer, "/Info");
  const guint64 pages_before = joiner->n_pages;
  if (joiner->info == 0)
    joiner->info = info + base;
  g_array_set_size(joiner->offsets, joiner->offsets->len + objects->len - 1);
  for (guint i = 0; i + 1 < objects->len; i++) {
    const Object *object = &g_array_index(objects, Object, i);
    Span body = {data + object[0].offset, data + object[1].offset};
    body.start = find_after(body, " 0 obj");
    if (body.start == NULL || object->number >= objects->len)
      return FALSE;
    begin_object(joiner, object->number + base);
    /* The title is the user's own text, and is not to be searched for references. */
    if (object->number == info)
      g_string_append_len(joiner->out, body.start, body.end - body.start);
    else
      copy_object(joiner, body, object->number, base);
  }
  return info > 0 && joiner->n_pages > pages_before;
}

static void finish(Joiner *joiner)
{
  GString *out = joiner->out;
  begin_object(joiner, ROOT);
  g_string_append_printf(out,
                         "\n<< /Type /Pages /Kids [%s ] /Count %" G_GUINT64_FORMAT " >>\nendobj\n",
                         joiner->kids->str, joiner->n_pages);
  begin_object(joiner, CATALOGUE);
  g_string_append_printf(out, "\n<< /Type /Catalog /Pages %d 0 R >>\nendobj\n", ROOT);

  const gsize table = out->len;
  g_string_append_printf(out, "xref\n0 %u\n0000000000 65535 f \n", joiner->offsets->len);
  for (guint number = 1; number < joiner->offsets->len; number++)
    g_string_append_printf(out, "%010" G_GSIZE_FORMAT " 00000 n \n",
                           g_array_index(joiner->offsets, gsize, number));
  g_string_append_printf(out,
                         "trailer\n<< /Size %u /Root %d 0 R /Info %" G_GUINT64_FORMAT " 0 R >>\n"
                         "startxref\n%" G_GSIZE_FORMAT "\n%%%%EOF\n",
                         joiner->offsets->len, CATALOGUE, joiner->info, table);
}

GBytes *vd_pdf_join(const GPtrArray *parts)
{
  g_autoptr(GString) out = g_string_new("%PDF-1.4\n%\xb5\xed\xae\xfb\n");
  g_autoptr(GString) kids = g_string_new(NULL);
  g_autoptr(GArray) offsets = g_array_new(FALSE, TRUE, sizeof(gsize));
  Joiner joiner = {out, g_array_set_size(offsets, CATALOGUE + 1), kids};
  for (guint i = 0; i < parts->len; i++)
    if (!add_part(&joiner, parts->pdata[i]))
      return NULL;
  finish(&joiner);
  return g_string_free_to_bytes(g_steal_pointer(&out));
}
