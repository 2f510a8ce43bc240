#include "document/vd-document-private.h"

#include "base/vd-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

G_DEFINE_FINAL_TYPE(VdDocument, vd_document, G_TYPE_OBJECT)

const VdScenarioText *vd_document_text(const VdDocument *self)
{
  return self->unsaved != NULL ? self->unsaved : self->saved;
}

void vd_document_set_saved(VdDocument *self, VdScenarioText *text)
{
  if (text != self->unsaved)
    vd_scenario_text_free(self->unsaved);
  self->unsaved = NULL;
  vd_scenario_text_free(self->saved);
  self->saved = text;
}

void vd_document_set_history(VdDocument *self, VdHistory *history)
{
  g_clear_pointer(&self->history, vd_history_free);
  self->history = history;
  self->revision++;
}

void vd_document_add_notice(VdDocument *self, const char *line)
{
  if (strstr(self->notice->str, line) == NULL)
    vd_text_append(self->notice, "\n", line);
}

void vd_document_drop_rescue(VdDocument *self)
{
  if (self->rescue != NULL)
    g_unlink(self->rescue);
  g_clear_pointer(&self->rescue, g_free);
  self->rescued = FALSE;
}

void vd_prefix_save_error(GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name(path);
  g_prefix_error(error, _("Cannot save “%s”. "), name);
}

const VdHistory *vd_document_get_history(VdDocument *self)
{
  return self->history;
}

const VdGame *vd_document_get_game(VdDocument *self)
{
  return self->history->game;
}

const char *vd_document_get_path(VdDocument *self)
{
  return self->path;
}

const GError *vd_document_get_trouble(VdDocument *self)
{
  return self->trouble;
}

gboolean vd_document_is_rescued(VdDocument *self)
{
  return self->rescued;
}

const char *vd_document_get_notice(VdDocument *self)
{
  return self->notice->len > 0 ? self->notice->str : NULL;
}

void vd_document_dismiss_notice(VdDocument *self)
{
  g_string_truncate(self->notice, 0);
}

gboolean vd_document_kept_removal(VdDocument *self)
{
  return self->kept_removal;
}

gboolean vd_document_is_draft(VdDocument *self)
{
  return self->draft;
}

static void vd_document_finalize(GObject *object)
{
  VdDocument *self = VD_DOCUMENT(object);
  g_clear_pointer(&self->watch, vd_watch_free);
  vd_document_set_history(self, NULL);
  vd_document_set_saved(self, NULL);
  g_clear_error(&self->trouble);
  vd_document_drop_rescue(self);
  g_string_free(self->notice, TRUE);
  g_free(self->target);
  g_free(self->path);
  G_OBJECT_CLASS(vd_document_parent_class)->finalize(object);
}

static void vd_document_class_init(VdDocumentClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = vd_document_finalize;
  g_signal_new("changed", VD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("reloaded", VD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void vd_document_init(VdDocument *self)
{
  self->notice = g_string_new(NULL);
}
