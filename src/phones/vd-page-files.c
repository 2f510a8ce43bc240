#include "phones/vd-page-files.h"

#include "phones/vd-phone-words.h"
#include "phones/vd-replies.h"

#define FOLDER "/org/vedette/Vedette/phone"

static const struct {
  const char *suffix;
  const char *type;
} TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

GBytes *vd_bytes_pack(GBytes *plain)
{
  g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
  g_output_stream_write_all(stream, g_bytes_get_data(plain, NULL), g_bytes_get_size(plain), NULL,
                            NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

static void file_free(gpointer data)
{
  VdPageFile *file = data;
  g_bytes_unref(file->plain);
  g_bytes_unref(file->packed);
  g_free(file);
}

/* Takes the bytes. */
static void add_file(GHashTable *files, const char *name, GBytes *bytes, const char *type)
{
  VdPageFile *file = g_new(VdPageFile, 1);
  *file = (VdPageFile){bytes, vd_bytes_pack(bytes), type};
  g_hash_table_insert(files, g_strconcat("/", name, NULL), file);
}

GHashTable *vd_page_files_load(void)
{
  GHashTable *files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
  g_auto(GStrv) names = g_resources_enumerate_children(FOLDER, 0, NULL);
  for (char **name = names; name != NULL && *name != NULL; name++) {
    g_autofree char *path = g_strconcat(FOLDER "/", *name, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(TYPES); i++)
      if (g_str_has_suffix(path, TYPES[i].suffix))
        add_file(files, g_str_equal(*name, "index.html") ? "" : *name,
                 g_resources_lookup_data(path, 0, NULL), TYPES[i].type);
  }
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  vd_phone_words_add(json);
  add_file(files, "words", vd_reply_json(VD_STATUS_OK, json).body, VD_JSON_TYPE);
  return files;
}
