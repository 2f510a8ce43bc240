#include "render/text/vd-lettering.h"

#include <math.h>
#include <pango/pangocairo.h>

enum { WIDEST_EMS = G_MAXINT / 2 / VD_EM, MOST_CACHED = 1500 };

#define SANS "Nimbus Sans,Liberation Sans,Arial,Sans"
#define NARROW "Nimbus Sans Narrow,Liberation Sans Narrow,Arial Narrow,DejaVu Sans Condensed,Sans"
#define SERIF "P052,Palatino Linotype,Palatino,Liberation Serif,Serif"

static const char *const FONTS[VD_N_FACES] = {
    SANS ",", SANS ", Bold", NARROW ",", SANS ", Bold", SERIF ",", SERIF ", Bold", SERIF ", Italic",
};

static PangoContext *new_context(VdFace face)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);

  g_autoptr(PangoFontDescription) font = pango_font_description_from_string(FONTS[face]);
  pango_font_description_set_absolute_size(font, VD_EM);
  pango_context_set_font_description(context, font);
  return context;
}

static PangoLayout *new_layout(const char *text, VdFace face, int width)
{
  static PangoContext *contexts[VD_N_FACES];
  if (contexts[face] == NULL)
    contexts[face] = new_context(face);
  PangoLayout *layout = pango_layout_new(contexts[face]);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  if (face == VD_FACE_CAPITALS)
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(VD_EM / 16));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width(layout, width);
  g_autofree char *capitals = face == VD_FACE_CAPITALS ? g_utf8_strup(text, -1) : NULL;
  pango_layout_set_text(layout, capitals != NULL ? capitals : text, -1);
  return layout;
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

static VdLettering *lettering_new(const char *text, VdFace face, int width)
{
  VdLettering *lettering = g_new0(VdLettering, 1);
  lettering->layout = new_layout(text, face, width);
  for (const GSList *line = pango_layout_get_lines_readonly(lettering->layout); line != NULL;
       line = line->next) {
    lettering->width = MAX(lettering->width, vd_line_width(line->data));
    lettering->splits_word |= starts_inside_word(lettering->layout, line->data);
    lettering->n_lines++;
  }
  return lettering;
}

static void lettering_free(gpointer data)
{
  VdLettering *lettering = data;
  g_object_unref(lettering->layout);
  g_free(lettering);
}

static const VdLettering *look_up(const char *text, VdFace face, int width)
{
  static GHashTable *cache;
  if (cache == NULL)
    cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, lettering_free);
  g_autofree char *key = g_strdup_printf("%d %d %s", face, width, text);
  VdLettering *lettering = g_hash_table_lookup(cache, key);
  if (lettering == NULL) {
    if (g_hash_table_size(cache) == MOST_CACHED)
      g_hash_table_remove_all(cache);
    lettering = lettering_new(text, face, width);
    g_hash_table_insert(cache, g_steal_pointer(&key), lettering);
  }
  return lettering;
}

const VdLettering *vd_lettering_get(const char *text, VdFace face, double wrap)
{
  /* The unwrapped layout serves every width that it fits. Few texts have 3 letters to an em. */
  if (wrap <= 0 || (double)strlen(text) < 3 * wrap) {
    const VdLettering *whole = look_up(text, face, -1);
    if (wrap <= 0 || whole->width <= wrap)
      return whole;
  }
  return look_up(text, face, (int)floor(MIN(wrap, WIDEST_EMS) * VD_EM));
}

double vd_line_width(const PangoLayoutLine *line)
{
  double width = 0;
  for (const GSList *run = line->runs; run != NULL; run = run->next)
    width += pango_glyph_string_get_width(((const PangoGlyphItem *)run->data)->glyphs);
  return width / VD_EM;
}
