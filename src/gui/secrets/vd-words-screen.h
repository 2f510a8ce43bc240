#pragma once

#include "game/history/vd-ruling.h"

#include <gtk/gtk.h>

/*
 * The words of one ruling, in large type, for one audience at a time.
 * It emits "done" () when the umpire wants the window back.
 */
#define VD_TYPE_WORDS_SCREEN (vd_words_screen_get_type())
G_DECLARE_FINAL_TYPE(VdWordsScreen, vd_words_screen, VD, WORDS_SCREEN, GtkBox)

/* Copies the sayings, of which there must be one. Given several, it first asks whose to show.
 * The holder is the side that has the laptop; NULL for the umpire. */
GtkWidget *vd_words_screen_new(const GPtrArray *sayings, const char *holder);
