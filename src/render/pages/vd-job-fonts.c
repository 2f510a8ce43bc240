#include "render/pages/vd-job-private.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

/* The first letter of the text, which may be NULL, that no installed font has; else 0. */
static gunichar find_missing(const char *text)
{
  for (; text != NULL && *text != '\0'; text = g_utf8_next_char(text)) {
    char letter[8] = {0};
    if (g_unichar_to_utf8(g_utf8_get_char(text), letter) > 1 &&
        pango_layout_get_unknown_glyphs_count(vd_lettering_get(letter, VD_FACE_SANS, 0)->layout) >
            0)
      return g_utf8_get_char(text);
  }
  return 0;
}

/* Noto has a font for each script, named after it. The package is Debian's and Ubuntu's. */
static char *name_font(gunichar letter)
{
  const GUnicodeScript script = g_unichar_get_script(letter);
  if (script == G_UNICODE_SCRIPT_COMMON && letter >= 0x1f300)
    return g_strdup("Noto Color Emoji (fonts-noto-color-emoji)");
  if (g_unichar_iswide(letter) && script != G_UNICODE_SCRIPT_YI)
    return g_strdup("Noto Sans CJK (fonts-noto-cjk)");
  g_autoptr(GEnumClass) scripts = g_type_class_ref(G_TYPE_UNICODE_SCRIPT);
  const GEnumValue *value = g_enum_get_value(scripts, script);
  if (value == NULL || script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_UNKNOWN)
    return g_strdup("Noto Sans Symbols (fonts-noto-core)");
  g_autofree char *name = g_strdelimit(g_strdup(value->value_nick), "-", ' ');
  for (char *at = name; *at != '\0'; at++)
    if (at == name || at[-1] == ' ')
      *at = g_ascii_toupper(*at);
  return g_strdup_printf("Noto Sans %s (fonts-noto-core)", name);
}

static gboolean check(const char *text, const char *place, GError **error)
{
  const gunichar letter = find_missing(text);
  if (letter == 0)
    return TRUE;
  char shown[8] = {0};
  g_unichar_to_utf8(letter, shown);
  g_autofree char *font = name_font(letter);
  return vd_refuse(error,
                   _("%s: no installed font has the letter “%s”, so it would not print. Install "
                     "%s and start Vedette again, or change the text."),
                   place, shown, font);
}

static gboolean check_table(const VdBlock *table, const char *title, GError **error)
{
  for (guint row = 0; row < table->rows->len; row++) {
    char *const *cells = table->rows->pdata[row];
    g_autofree char *place = g_strjoin(", ", title, cells[0], NULL);
    int crossed = 0;
    for (; *cells != NULL; cells++)
      if (vd_boxes_count(*cells, &crossed) == 0 && !check(*cells, place, error))
        return FALSE;
  }
  return TRUE;
}

/* The names of the pieces and the sides stand in the tables too, and are checked there. */
static gboolean check_ground(const VdBlock *maps, GError **error)
{
  const VdMapPanel *panel = maps->panels->pdata[0];
  VD_EACH (const VdGround, ground, panel->map->map->grounds)
    if (!check(ground->name, _("Map"), error))
      return FALSE;
  return TRUE;
}

static gboolean check_article(const VdArticle *article, GError **error)
{
  const char *title = article->title;
  gboolean fine = check(title, title, error) && check(article->subtitle, title, error);
  for (guint i = 0; fine && i < article->blocks->len; i++) {
    const VdBlock *block = article->blocks->pdata[i];
    fine = block->kind == VD_BLOCK_TABLE  ? check_table(block, title, error)
           : block->kind == VD_BLOCK_MAPS ? check_ground(block, error)
                                          : check(block->text, title, error);
  }
  return fine;
}

static gboolean check_back(const VdOwnPiece *piece, const char *side, VdCardShape shape,
                           GError **error)
{
  const VdUnit *unit = piece->unit;
  g_autofree char *place = g_strdup_printf("%s %d", side, piece->number);
  gboolean fine = check(piece->player, place, error) &&
                  (shape != VD_CARD_TALL || check(unit->notes, place, error));
  if (!unit->real)
    return fine;
  fine = fine && check(unit->name, place, error) && check(unit->superior, place, error) &&
         check(unit->commander, place, error);
  for (guint i = 0; fine && !unit->blank_sketch && i < unit->components->len; i++) {
    const VdComponent *component = unit->components->pdata[i];
    fine = check(component->name, place, error) && check(component->group, place, error);
  }
  for (guint i = 0; fine && !unit->blank_sketch && i < unit->marks->len; i++)
    fine = check(((const VdMark *)unit->marks->pdata[i])->text, place, error);
  return fine;
}

static gboolean check_part(const VdJobPart *part, GError **error)
{
  const VdPaper *paper = part->paper;
  const VdSheet what = part->choices.what;
  if (paper->article != NULL)
    return check_article(paper->article, error);
  if (what == VD_SHEET_TEST_PAGE)
    return TRUE;
  const VdSeenSide *side = vd_view_own_side(paper->view);
  gboolean fine = (vd_sheet_traits[what].tokens || check(paper->view->title, _("Title"), error)) &&
                  (side == NULL || check(side->name, _("Side"), error));
  if (side == NULL || what != VD_SHEET_CARDS || part->imposition.layout == VD_LAYOUT_FRONTS)
    return fine;
  for (guint i = 0; fine && i < paper->pieces->len; i++)
    fine = check_back(paper->pieces->pdata[i], side->name, part->imposition.shape, error);
  return fine;
}

gboolean vd_job_check_fonts(const VdJob *job, GError **error)
{
  for (guint i = 0; i < job->parts->len; i++)
    if (!check_part(job->parts->pdata[i], error))
      return FALSE;
  return TRUE;
}
