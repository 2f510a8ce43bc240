#pragma once

#include <adwaita.h>

/*
 * What shows while the curtain is down. It offers win.curtain, and to set a PIN; if one is set
 * already, it asks for that instead. It emits "locked" and "unlocked" once the PIN is set or gone.
 */
#define VD_TYPE_CURTAIN (vd_curtain_get_type())
G_DECLARE_FINAL_TYPE(VdCurtain, vd_curtain, VD, CURTAIN, GtkBox)

/* Whether the widget, which may be NULL, is a curtain that asks for the PIN. */
gboolean vd_curtain_is_locked(GtkWidget *widget);
