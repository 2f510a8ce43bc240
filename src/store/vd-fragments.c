#include "store/vd-fragments.h"

#include "encoding/vd-decode.h"

#include <string.h>

/* Beyond the kinds of fragment: a tag that is in its place and holds nothing to recover. */
enum { FRAME = VD_FRAGMENT_STRAY + 1 };

/* Mending can make a text five times as long. */
enum { MAX_MENDED = 1024 * 1024 };

static const struct {
  const char *name;
  int kind;
} TAGS[] = {
    {"options", VD_FRAGMENT_OPTIONS},
    {"table", VD_FRAGMENT_TABLE},
    {"own-table", VD_FRAGMENT_OWN_TABLE},
    {"side", VD_FRAGMENT_SIDE},
    {"piece", VD_FRAGMENT_PIECE},
    {"map", VD_FRAGMENT_MAP},
    {"ground", VD_FRAGMENT_GROUND},
    {"/map", VD_FRAGMENT_MAP_END},
    {"image", VD_FRAGMENT_MAP_IMAGE},
    {"commander", VD_FRAGMENT_COMMANDER},
    {"record", VD_FRAGMENT_RECORD},
    {"undo", VD_FRAGMENT_UNDO},
    {"redo", VD_FRAGMENT_REDO},
    {"told", VD_FRAGMENT_TOLD},
    {"written", VD_FRAGMENT_WRITTEN},
    {"setup", VD_FRAGMENT_SETUP},
    {"history", VD_FRAGMENT_HISTORY},
    {"/setup", VD_FRAGMENT_HISTORY},
    {"/vedette", VD_FRAGMENT_END},
    {"/history", FRAME},
    {"vedette", FRAME},
    {"?xml", FRAME},
};

static char *declared_encoding(const char *data, gsize size)
{

  g_autofree char *start = g_strndup(data, MIN(size, 100));
  const char *name = strstr(start, "encoding=");
  if (name == NULL || name[strlen("encoding=")] == '\0')
    return NULL;
  name += strlen("encoding=\"");
  return g_strndup(name, strcspn(name, "\"'"));
}

/* One sound character beyond ASCII shows that the bad bytes are damage, not another encoding. */
static gboolean has_utf8(const char *data, gsize size)
{
  for (gsize i = 0; i < size; i++)
    if ((guchar)data[i] >= 0x80 &&
        g_unichar_validate(g_utf8_get_char_validated(data + i, (gssize)(size - i))))
      return TRUE;
  return FALSE;
}

char *vd_fragments_decode(GBytes *bytes, VdDecoded *how)
{
  const gsize size = g_bytes_get_size(bytes);
  const char *data = size > 0 ? g_bytes_get_data(bytes, NULL) : "";
  g_autofree char *encoding = declared_encoding(data, size);
  if (encoding != NULL && g_ascii_strcasecmp(encoding, "UTF-8") == 0 && !has_utf8(data, size))
    g_clear_pointer(&encoding, g_free);
  g_autofree char *guess = NULL;
  char *text = vd_decode(bytes, encoding, &guess);
  *how = text == NULL                                       ? VD_DECODED_WITH_LOSS
         : guess != NULL && !g_str_has_prefix(guess, "UTF") ? VD_DECODED_BY_GUESS
                                                            : VD_DECODED_EXACTLY;
  return text != NULL ? text : g_utf8_make_valid(data, (gssize)size);
}

char *vd_fragments_mend(const VdFragment *fragment)
{
  if (fragment->length > MAX_MENDED || memchr(fragment->text, '&', fragment->length) == NULL)
    return NULL;
  g_autoptr(GRegex) bare = g_regex_new("&(?!(amp|lt|gt|quot|apos|#x?[[:xdigit:]]+);)", 0, 0, NULL);
  return g_regex_replace_literal(bare, fragment->text, (gssize)fragment->length, 0, "&amp;", 0,
                                 NULL);
}

char *vd_fragments_cut_pictures(const VdFragment *fragment)
{
  static const char *const ENDS[][2] = {{"<photo", "</photo>"},
                                        {"<map-image", "</map-image>"},
                                        {"<emblem-picture", "</emblem-picture>"}};
  g_autoptr(GString) text = g_string_new_len(fragment->text, (gssize)fragment->length);
  for (gsize i = 0; i < G_N_ELEMENTS(ENDS); i++) {
    const char *start = strstr(text->str, ENDS[i][0]);
    const char *end = start != NULL ? strstr(start, ENDS[i][1]) : NULL;
    if (end != NULL)
      g_string_erase(text, start - text->str, end + strlen(ENDS[i][1]) - start);
  }
  return text->len < fragment->length ? g_strdup(text->str) : NULL;
}

static gboolean has_name(const char *text, const char *name)
{
  const gsize length = strlen(name);
  return strncmp(text, name, length) == 0 && strchr(" \t\r\n/>", text[length]) != NULL;
}

static int kind_at(const char *tag)
{
  for (gsize i = 0; tag[0] == '<' && i < G_N_ELEMENTS(TAGS); i++)
    if (has_name(tag + 1, TAGS[i].name))
      return TAGS[i].kind;
  return VD_FRAGMENT_STRAY;
}

/* Past the tag's `>`; or, if it has lost that, at the next tag. */
static const char *end_of_tag(const char *tag)
{
  char quote = '\0';
  const char *p = tag + 1;
  for (; *p != '\0' && *p != '<'; p++) {
    if (quote == '\0' && *p == '>')
      return p + 1;
    if (quote != '\0' ? *p == quote : *p == '"' || *p == '\'')
      quote = (char)(quote != '\0' ? '\0' : *p);
  }
  return p;
}

/* Past the comment that begins here, or else just here. */
static const char *skip_comment(VdFragmentCutter *cutter, const char *p)
{
  if (cutter->no_comment_ends || strncmp(p, "<!--", 4) != 0)
    return p;
  const char *end = strstr(p + 4, "-->");
  cutter->no_comment_ends = end == NULL;
  return end != NULL ? end + 3 : p;
}

static const char *next_tag(VdFragmentCutter *cutter, const char *p)
{
  for (;;) {
    p += strcspn(p, "<");
    const char *after = skip_comment(cutter, p);
    if (after == p)
      return p;
    p = after;
  }
}

/* A record may hold sides, pieces and tables; nothing else holds a fragment. */
static gboolean interrupts(int kind, int inner)
{
  return inner != VD_FRAGMENT_STRAY && (kind != VD_FRAGMENT_RECORD || inner >= VD_FRAGMENT_RECORD);
}

static const char *end_of_fragment(VdFragmentCutter *cutter, const char *start, int kind)
{
  const char *p = kind == VD_FRAGMENT_STRAY ? start + 1 : end_of_tag(start);
  const gboolean is_tag =
      kind >= VD_FRAGMENT_SETUP || kind == VD_FRAGMENT_MAP || kind == VD_FRAGMENT_MAP_END;
  if (kind != VD_FRAGMENT_STRAY && (is_tag || (p[-1] == '>' && p[-2] == '/')))
    return p;
  for (p = next_tag(cutter, p); *p != '\0'; p = next_tag(cutter, p + 1)) {
    if (interrupts(kind, kind_at(p)))
      break;
    if (kind != VD_FRAGMENT_STRAY && p[1] == '/' && has_name(p + 2, TAGS[kind].name))
      return end_of_tag(p);
  }
  return p;
}

static void advance(VdFragmentCutter *cutter, const char *to)
{
  for (; cutter->rest < to; cutter->rest++)
    cutter->lines_before += *cutter->rest == '\n';
}

gboolean vd_fragments_next(VdFragmentCutter *cutter, VdFragment *fragment)
{
  for (;;) {
    advance(cutter, cutter->rest + strspn(cutter->rest, " \t\r\n"));
    const char *start = cutter->rest;
    if (*start == '\0')
      return FALSE;
    advance(cutter, skip_comment(cutter, start));
    if (cutter->rest != start)
      continue;

    const int kind = kind_at(start);
    const int line = cutter->lines_before + 1;
    advance(cutter, end_of_fragment(cutter, start, kind));
    if (kind != FRAME) {
      *fragment = (VdFragment){(VdFragmentKind)kind, start, cutter->rest - start, line};
      return TRUE;
    }
  }
}
