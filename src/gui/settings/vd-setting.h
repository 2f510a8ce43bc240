#pragma once

#include "gui/common/vd-open-game.h"
#include "gui/common/vd-widgets.h"

/* One thing that the settings dialog edits: an option, or a table. */
#define VD_TYPE_SETTING (vd_setting_get_type())
G_DECLARE_INTERFACE(VdSetting, vd_setting, VD, SETTING, GtkWidget)

struct _VdSettingInterface {
  GTypeInterface parent;

  char *(*dup_words)(VdSetting *self);
  gboolean (*commit)(VdSetting *self, GError **error);
  void (*discard)(VdSetting *self);
};

/* Whether every word of the search is somewhere in its name or its explanation. */
gboolean vd_setting_matches(VdSetting *self, const char *search);

/* Saves what has been typed. What is refused stays on show, with the reason. */
gboolean vd_setting_commit(VdSetting *self, GError **error);
/* Drops what has been typed, and shows what the scenario has. */
void vd_setting_discard(VdSetting *self);

/* For both kinds of setting. */

/* Calls back, swapped, on Enter and when the focus leaves. */
GtkWidget *vd_setting_entry_new(int width_chars, GCallback finished, GObject *listener);
/* Offers the first `count` terms. */
GtkWidget *vd_setting_drop_down_new(const VdTerm *terms, int count);
/* Shows what a distance on the ground is on the tape; nothing for one that is on the table. */
void vd_setting_show_on_tape(GtkLabel *label, const char *distance, VdScale scale);
