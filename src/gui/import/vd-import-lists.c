#include "gui/import/vd-import-lists.h"

#include "base/vd-text.h"
#include "document/vd-document-import-unit.h"
#include "gui/import/vd-import-item.h"
#include "import/vd-notes.h"

#include <glib/gi18n.h>

static const char DOT[] = " · ";

GListModel *vd_import_list_pieces(const VdImportPlan *plan)
{
  GPtrArray *items = g_ptr_array_new();
  for (guint i = 0; plan != NULL && i < plan->pieces->len; i++) {
    const VdPlannedPiece *piece = vd_import_plan_piece(plan, i);
    g_autofree char *superior = vd_import_superior_of(piece->formation);
    g_autofree char *description = vd_planned_piece_describe(piece);
    GString *detail = g_string_new(superior);
    vd_text_append(detail, DOT, description);
    g_ptr_array_add(items,
                    vd_import_item_new(NULL, vd_import_name_of(piece->formation),
                                       g_string_free(detail, FALSE), g_strdup(piece->side->name)));
  }
  return vd_import_list_new(items);
}

static void add_notes(GPtrArray *items, const GPtrArray *notes, const char *badge)
{
  g_autoptr(GArray) warnings = vd_notes_group(notes);
  VD_EACH_IN (const VdWarning, warning, warnings) {
    const VdLineNote *note = warning->first;
    char *title = note->line > 0 ? g_strdup_printf(_("Line %d"), note->line) : g_strdup("");
    g_ptr_array_add(items, vd_import_item_new(NULL, title,
                                              g_strjoin(" ", note->why, warning->others, NULL),
                                              g_strdup(note->doubtful ? _("In doubt") : badge)));
  }
}

GListModel *vd_import_list_skipped(const VdOob *oob)
{
  GPtrArray *items = g_ptr_array_new();
  if (oob != NULL) {
    add_notes(items, oob->skipped, _("Skipped"));
    add_notes(items, oob->doubts, _("Used in part"));
  }
  return vd_import_list_new(items);
}

GListModel *vd_import_list_children(const VdForce *force)
{
  GPtrArray *items = g_ptr_array_new();
  for (guint i = 0; i < force->children->len; i++)
    g_ptr_array_add(items, vd_import_item_new(force->children->pdata[i], NULL, NULL, NULL));
  return vd_import_list_new(items);
}

static void add_superiors(GPtrArray *items, const VdForce *above, const VdForce *unit,
                          const char *key)
{
  VD_EACH (VdForce, force, above->children) {
    if (force == unit || (vd_force_is_unit(force) && force->rank > VD_RANK_BRIGADE))
      continue;
    g_autofree char *path = vd_force_path(force, " › ");
    g_autofree char *folded = vd_text_fold(path);
    if (force != unit->parent && strstr(folded, key) != NULL)
      g_ptr_array_add(items,
                      vd_import_item_new(force, g_strdup(force->name),
                                         above->name != NULL ? vd_force_path(above, " › ") : NULL,
                                         g_strdup(vd_term_label(vd_ranks, force->rank))));
    add_superiors(items, force, unit, key);
  }
}

GListModel *vd_import_list_superiors(const VdOob *oob, const VdForce *unit, const char *search)
{
  GPtrArray *items = g_ptr_array_new();
  g_autofree char *key = vd_text_fold(search);
  add_superiors(items, oob->root, unit, key);
  return vd_import_list_new(items);
}

char *vd_import_describe_force(const VdForce *force)
{
  GString *text = g_string_new(NULL);
  if (vd_force_is_unit(force))
    g_string_append(text, vd_term_label(vd_arms, vd_import_arm_of(force)));
  else if (force->rank != VD_RANK_UNIT)
    g_string_append(text, vd_term_label(vd_ranks, force->rank));
  if (force->commander != NULL)
    vd_text_append(text, DOT, force->commander);
  if (force->quality != VD_UNSTATED)
    vd_text_append(text, DOT, vd_term_label(vd_qualities, force->quality));

  const guint units = vd_force_is_unit(force) ? 0 : (guint)vd_force_count_units(force, FALSE);
  const guint stands = (guint)force->stands;
  const guint men = (guint)force->men;
  g_autofree char *size = NULL;
  if (units > 0)
    size = g_strdup_printf(ngettext("%u unit", "%u units", units), units);
  else if (stands > 0)
    size = g_strdup_printf(ngettext("%u stand", "%u stands", stands), stands);
  else if (men > 0)
    size = g_strdup_printf(ngettext("%u man", "%u men", men), men);
  if (size != NULL)
    vd_text_append(text, DOT, size);
  return g_string_free(text, FALSE);
}

char *vd_import_summarize(const VdImportPlan *plan, const VdOob *oob)
{
  GString *summary = g_string_new(NULL);
  for (guint i = 0; i < plan->sides->len; i++) {
    g_autofree char *side = vd_planned_side_describe(plan, plan->sides->pdata[i]);
    vd_text_append(summary, "  ·  ", side);
  }
  const guint skipped = oob->skipped->len;
  g_autofree char *note =
      g_strdup_printf(ngettext("%u line skipped", "%u lines skipped", skipped), skipped);
  if (skipped > 0)
    vd_text_append(summary, "  ·  ", note);
  guint doubts = 0;
  for (guint i = 0; i < skipped; i++)
    doubts += ((const VdLineNote *)oob->skipped->pdata[i])->doubtful;
  if (doubts > 0)
    g_string_append_printf(
        summary, ngettext(", %u of them in doubt", ", %u of them in doubt", doubts), doubts);
  return g_string_free(summary, FALSE);
}
