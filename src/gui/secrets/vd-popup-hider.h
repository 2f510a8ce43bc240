#pragma once

#include <gtk/gtk.h>

/*
 * Hides all of a window that lies outside its content: its title, its popovers and its dialogs.
 * While they are hidden, no shortcut reaches the window, and a dialog that opens is hidden too.
 *
 * Only a dialog that is transient for the window is hidden. A portal's file chooser is another
 * process: it neither hides nor passes F9 on. A dialog that closes in its file chooser's callback
 * must present its parent, or the keyboard, and F9 with it, may be lost.
 */
typedef struct VdPopupHider VdPopupHider;

/*
 * Called when the curtain's key is pressed anywhere in the program. `where` has the keyboard. It is
 * NULL unless the press is deliberate: not a key held down, nor a second press within 0.4 s.
 */
typedef void (*VdCurtainKey)(GtkNative *where, gpointer data);

VdPopupHider *vd_popup_hider_new(GtkWindow *window, VdCurtainKey pressed, gpointer data);
void vd_popup_hider_free(VdPopupHider *self);

/* Either may be called again without harm. */
void vd_popup_hider_hide(VdPopupHider *self);
void vd_popup_hider_show(VdPopupHider *self);

/* Closes the hidden dialogs, so that lifting does not bring them back. */
void vd_popup_hider_close_dialogs(VdPopupHider *self);
/* The same, and it drops whatever was copied in this program, so that nobody can paste it. */
void vd_popup_hider_forget(VdPopupHider *self);
