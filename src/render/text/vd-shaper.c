#include "render/text/vd-shaper.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
  EM = 64 * PANGO_SCALE,
  WIDEST = G_MAXINT / 2 / EM,
  MOST_REMEMBERED = 60000, /* glyphs */
};

#define SANS "Nimbus Sans,Liberation Sans,Arial,Sans"
#define NARROW "Nimbus Sans Narrow,Liberation Sans Narrow,Arial Narrow,DejaVu Sans Condensed,Sans"
#define SERIF "P052,Palatino Linotype,Palatino,Liberation Serif,Serif"

static const char *const FONTS[VD_N_FACES] = {
    SANS ",", SANS ", Bold", NARROW ",", SANS ", Bold", SERIF ",", SERIF ", Bold", SERIF ", Italic",
};

typedef struct {
  const char *text;
  VdFace face;
  int wrap;
} Key;

typedef struct {
  Key key;
  char *text;
  VdLettering lettering;
} Entry;

typedef struct {
  PangoContext *context;
  PangoLayout *layouts[VD_N_FACES];
  GHashTable *entries;
  gsize n_glyphs;
} Shaper;

static guint key_hash(gconstpointer data)
{
  const Key *key = data;
  return (g_str_hash(key->text) * 31 + (guint)key->wrap) * VD_N_FACES + key->face;
}

static gboolean key_equal(gconstpointer a, gconstpointer b)
{
  const Key *one = a;
  const Key *other = b;
  return one->face == other->face && one->wrap == other->wrap &&
         g_str_equal(one->text, other->text);
}

static void entry_free(gpointer data)
{
  Entry *entry = data;
  for (guint i = 0; i < entry->lettering.runs->len; i++)
    cairo_font_face_destroy(g_array_index(entry->lettering.runs, VdGlyphRun, i).font);
  g_array_unref(entry->lettering.runs);
  g_array_unref(entry->lettering.glyphs);
  g_free(entry->text);
  g_free(entry);
}

static void shaper_free(gpointer data)
{
  Shaper *shaper = data;
  g_hash_table_unref(shaper->entries);
  for (int face = 0; face < VD_N_FACES; face++)
    g_clear_object(&shaper->layouts[face]);
  g_object_unref(shaper->context);
  g_free(shaper);
}

static Shaper *get_shaper(void)
{
  static GPrivate of_this_thread = G_PRIVATE_INIT(shaper_free);
  Shaper *shaper = g_private_get(&of_this_thread);
  if (shaper != NULL)
    return shaper;

  shaper = g_new0(Shaper, 1);
  shaper->entries = g_hash_table_new_full(key_hash, key_equal, entry_free, NULL);
  shaper->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  /* Unhinted widths scale exactly, so the preview breaks lines where the paper does. */
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(shaper->context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(shaper->context, FALSE);
  g_private_set(&of_this_thread, shaper);
  return shaper;
}

static PangoLayout *new_layout(PangoContext *context, VdFace face)
{
  PangoLayout *layout = pango_layout_new(context);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string(FONTS[face]);
  pango_font_description_set_absolute_size(font, EM);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);

  /* A ligature would be copied out of a PDF as a character that nobody typed. */
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  if (face == VD_FACE_CAPITALS)
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(EM / 16));
  pango_layout_set_attributes(layout, attributes);
  return layout;
}

/* Returns where the next run starts. */
static double add_run(VdLettering *lettering, const PangoGlyphItem *item, double x)
{
  cairo_scaled_font_t *font =
      pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(item->item->analysis.font));
  if (font == NULL)
    return x;

  VdGlyphRun run = {.font = cairo_font_face_reference(cairo_scaled_font_get_font_face(font)),
                    .line = lettering->n_lines,
                    .first_glyph = lettering->glyphs->len};
  for (int i = 0; i < item->glyphs->num_glyphs; i++) {
    const PangoGlyphInfo *info = &item->glyphs->glyphs[i];
    const cairo_glyph_t glyph = {info->glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : info->glyph,
                                 x + (double)info->geometry.x_offset / EM,
                                 (double)info->geometry.y_offset / EM};
    if (info->glyph != PANGO_GLYPH_EMPTY)
      g_array_append_val(lettering->glyphs, glyph);
    x += (double)info->geometry.width / EM;
  }
  run.n_glyphs = lettering->glyphs->len - run.first_glyph;
  g_array_append_val(lettering->runs, run);
  return x;
}

static gboolean starts_inside_word(PangoLayout *layout, const PangoLayoutLine *line)
{
  if (line->is_paragraph_start)
    return FALSE;
  int count;
  const PangoLogAttr *attributes = pango_layout_get_log_attrs_readonly(layout, &count);
  const char *text = pango_layout_get_text(layout);
  return !attributes[g_utf8_pointer_to_offset(text, text + line->start_index)].is_line_break;
}

static void shape(PangoLayout *layout, Entry *entry)
{
  g_autofree char *capitals =
      entry->key.face == VD_FACE_CAPITALS ? g_utf8_strup(entry->text, -1) : NULL;
  pango_layout_set_width(layout, entry->key.wrap);
  pango_layout_set_text(layout, capitals != NULL ? capitals : entry->text, -1);

  VdLettering *lettering = &entry->lettering;
  lettering->runs = g_array_sized_new(FALSE, FALSE, sizeof(VdGlyphRun), 1);
  lettering->glyphs =
      g_array_sized_new(FALSE, FALSE, sizeof(cairo_glyph_t), (guint)strlen(entry->text));
  for (const GSList *link = pango_layout_get_lines_readonly(layout); link != NULL;
       link = link->next) {
    const PangoLayoutLine *line = link->data;
    const guint first_run = lettering->runs->len;
    double width = 0;
    for (const GSList *run = line->runs; run != NULL; run = run->next)
      width = add_run(lettering, run->data, width);
    for (guint i = first_run; i < lettering->runs->len; i++)
      g_array_index(lettering->runs, VdGlyphRun, i).line_width = width;
    lettering->width = MAX(lettering->width, width);
    lettering->splits_word |= starts_inside_word(layout, line);
    lettering->n_lines++;
  }
}

void vd_shaper_tidy(void)
{
  Shaper *shaper = get_shaper();
  if (shaper->n_glyphs > MOST_REMEMBERED) {
    g_hash_table_remove_all(shaper->entries);
    shaper->n_glyphs = 0;
  }
}

const VdLettering *vd_shaper_get(const char *text, VdFace face, double wrap)
{
  Shaper *shaper = get_shaper();
  const Key key = {text, face, wrap > 0 && wrap < WIDEST ? (int)floor(wrap * EM) : -1};
  Entry *entry = g_hash_table_lookup(shaper->entries, &key);
  if (entry != NULL)
    return &entry->lettering;

  if (shaper->layouts[face] == NULL)
    shaper->layouts[face] = new_layout(shaper->context, face);

  entry = g_new0(Entry, 1);
  entry->text = g_strdup(text);
  entry->key = (Key){entry->text, face, key.wrap};
  shape(shaper->layouts[face], entry);
  shaper->n_glyphs += entry->lettering.glyphs->len + 1;
  g_hash_table_add(shaper->entries, entry);
  return &entry->lettering;
}
