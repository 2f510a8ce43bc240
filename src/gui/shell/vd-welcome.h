#pragma once

#include <adwaita.h>

/* What a VdWindow shows while no game is open: ways to begin, drafts, recent games, examples. */
#define VD_TYPE_WELCOME (vd_welcome_get_type())
G_DECLARE_FINAL_TYPE(VdWelcome, vd_welcome, VD, WELCOME, GtkBox)

/* Whether any window has the file open. */
typedef gboolean (*VdIsOpen)(GtkWidget *welcome, const char *path);

GtkWidget *vd_welcome_new(VdIsOpen is_open);
