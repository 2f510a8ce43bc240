#include "import/formats/vd-file-kind.h"

#include "base/vd-error.h"
#include "import/formats/vd-office.h"
#include "import/formats/vd-relationships.h"

#include <glib/gi18n.h>

static const char BATTLESCRIBE[] =
    N_("This is a BattleScribe file, which Vedette does not read. In BattleScribe, save the roster "
       "as HTML or as text, and import that.");
static const char PASSWORD[] = N_("This file is encrypted. Open it in its own program, save a copy "
                                  "with no password, and import that.");
static const char PICTURE[] = N_("This is a picture, and Vedette reads only text. Type the order "
                                 "of battle into a spreadsheet or a text file.");
static const char ARCHIVE[] =
    N_("This is a packed archive. Unpack it, and import the order of battle that is in it.");
static const char OTHER[] =
    N_("Vedette does not read this kind of document. Open it in its own program, copy the order of "
       "battle, and paste it into Vedette or into a text file.");

static const struct {
  const char *mark;
  const char *refusal;
} MARKS[] = {
    {"PK\x03\x04", NULL},
    {"\xD0\xCF\x11\xE0", NULL},
    {"%PDF", N_("This is a PDF, which Vedette does not read. Open it, select and copy the order of "
                "battle, and paste it into Vedette or into a text file.")},
    {"\x89PNG", PICTURE},
    {"\xFF\xD8\xFF", PICTURE},
    {"GIF8", PICTURE},
    {"RIFF", PICTURE},
    {"\x1F\x8B", ARCHIVE},
    {"7z\xBC\xAF", ARCHIVE},
    {"Rar!", ARCHIVE},
    {"PK\x05\x06", ARCHIVE},
    {"SQLite format", OTHER},
};

static int find_mark(GBytes *bytes)
{
  for (int i = 0; i < (int)G_N_ELEMENTS(MARKS); i++)
    if (g_bytes_get_size(bytes) >= strlen(MARKS[i].mark) &&
        memcmp(g_bytes_get_data(bytes, NULL), MARKS[i].mark, strlen(MARKS[i].mark)) == 0)
      return i;
  return -1;
}

gboolean vd_file_is_binary(GBytes *bytes)
{
  return find_mark(bytes) >= 0;
}

static gboolean refuse(const char *refusal, GError **error)
{
  return vd_refuse(error, "%s", _(refusal));
}

/* Fails as soon as it finds a known root element, so as to stop the walk. */
static gboolean find_root(const VdXmlNode *node, gpointer state, GError **error)
{
  static const char *const ROOTS[] = {"workbook", "document", "presentation", "spreadsheet",
                                      "text",     "drawing",  "table",        "encryption-data",
                                      NULL};
  for (const char *const *root = ROOTS; node->step == VD_XML_OPEN && *root != NULL; root++) {
    if (g_str_equal(node->text, *root)) {
      *(const char **)state = *root;
      return vd_refuse(error, "%s", *root);
    }
  }
  return TRUE;
}

/* The name of the first element that shows what the part holds; "" if none does. */
static const char *identify(VdPackage *package, const char *part, GError **error)
{
  const char *root = NULL;
  g_autoptr(GError) cause = NULL;
  if (vd_package_walk(package, part, find_root, (gpointer)&root, &cause) || root != NULL)
    return root != NULL ? root : "";
  g_propagate_error(error, g_steal_pointer(&cause));
  return NULL;
}

static gboolean read_open_document(VdWorkbook *book, VdPackage *package, GError **error)
{
  if (g_strcmp0(identify(package, "META-INF/manifest.xml", NULL), "encryption-data") == 0)
    return refuse(PASSWORD, error);
  const char *root = identify(package, "content.xml", error);
  if (root == NULL)
    return FALSE;
  if (g_str_equal(root, "text"))
    return vd_read_odt(book, package, error);
  return g_str_equal(root, "presentation") || g_str_equal(root, "drawing")
             ? refuse(OTHER, error)
             : vd_read_ods(book, package, error);
}

static gboolean read_package(VdWorkbook *book, VdPackage *package, GError **error)
{
  if (vd_package_has_ending(package, "content.xml") ||
      vd_package_has_ending(package, "encrypted-package"))
    return read_open_document(book, package, error);
  if (vd_package_has_ending(package, ".ros") || vd_package_has_ending(package, ".cat") ||
      vd_package_has_ending(package, ".gst"))
    return refuse(BATTLESCRIBE, error);
  g_autoptr(GHashTable) parts = vd_relationships_read(package, "", error);
  if (parts == NULL)
    return FALSE;
  const char *part = g_hash_table_lookup(parts, "/officeDocument");
  if (part == NULL && vd_package_has_ending(package, "xl"))
    part = "xl/workbook.xml";
  else if (part == NULL && vd_package_has_ending(package, "word"))
    part = "word/document.xml";
  if (part == NULL)
    return vd_refuse(
        error, _("This is a zip archive, or a kind of document that Vedette does not read. Unpack "
                 "it, or open it in its own program and copy the order of battle from there."));
  const char *root = g_str_has_suffix(part, ".bin") ? "" : identify(package, part, error);
  if (root == NULL)
    return FALSE;
  if (g_str_equal(root, "workbook"))
    return vd_read_xlsx(book, package, part, error);
  return g_str_equal(root, "document") ? vd_read_docx(book, package, part, error)
                                       : refuse(OTHER, error);
}

/* Old Excel, old Word and encrypted files are all folders of streams, which are named in UTF-16. */
static gboolean names_stream(GBytes *bytes, const char *name)
{
  enum { ENTRY_SIZE = 128 };
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  for (gsize at = 0; at + ENTRY_SIZE <= size; at += ENTRY_SIZE) {
    gsize i = 0;
    while (name[i] != '\0' && data[at + 2 * i] == name[i])
      i++;
    if (name[i] == '\0')
      return TRUE;
  }
  return FALSE;
}

/* NULL for a spreadsheet. */
static const char *find_stream_refusal(GBytes *bytes)
{
  if (names_stream(bytes, "WordDocument") && !names_stream(bytes, "Workbook"))
    return N_("This is an old Word document (doc). Open it in Word or LibreOffice, save it as "
              "docx, and import that.");
  if (names_stream(bytes, "EncryptedPackage"))
    return PASSWORD;
  return names_stream(bytes, "PowerPoint Document") ? OTHER : NULL;
}

gboolean vd_read_binary(VdWorkbook *book, GBytes *bytes, VdProgress *progress, GError **error)
{
  const int mark = find_mark(bytes);
  if (mark == 0) {
    g_autoptr(VdPackage) package = vd_package_new(bytes, progress, error);
    return package != NULL && read_package(book, package, error);
  }
  const char *refusal = mark == 1 ? find_stream_refusal(bytes) : MARKS[MAX(mark, 0)].refusal;
  return refusal != NULL ? refuse(refusal, error) : vd_read_xls(book, bytes, progress, error);
}

gboolean vd_file_check_text(const char *text, GError **error)
{
  g_autofree char *start = g_strndup(text + strspn(text, " \t\n"), 16384);
  g_autofree char *opening = g_utf8_make_valid(start, -1);
  if (g_str_has_prefix(opening, "{\\rtf"))
    return vd_refuse(error, _("This is an RTF document. Open it in a word processor, save it as "
                              "docx or odt, and import that."));
  if (g_str_has_prefix(opening, "<?xml") || g_str_has_prefix(opening, "<roster"))
    return refuse(strstr(opening, "battlescribe") != NULL || strstr(opening, "<roster") != NULL
                      ? BATTLESCRIBE
                      : OTHER,
                  error);
  if (g_regex_match_simple("\\[\\[[\\p{L}\\d][^\\]\\n]{0,200}\\]\\]|\\{\\{\\p{L}|^\\{\\||<ref[ "
                           ">]|'{3}\\w[^\\n']{0,200}'{3}",
                           opening, G_REGEX_MULTILINE, 0))
    return vd_refuse(error,
                     _("This is wiki markup, which Vedette does not read. Open the page in a web "
                       "browser, and copy the order of battle from there or save the page."));
  return TRUE;
}
