#pragma once

#include "commands/quick/vd-quick-verbs.h"
#include "gui/common/vd-open-game.h"

/* The short form of one verb. It is hidden while closed, and emits "closed" (). */
#define VD_TYPE_VERB_FORM (vd_verb_form_get_type())
G_DECLARE_FINAL_TYPE(VdVerbForm, vd_verb_form, VD, VERB_FORM, GtkBox)

/*
 * Opens it for the piece, courier or report with that id; 0 leaves that to be chosen. The open game
 * must outlive the form, and the form be closed when the game or the actor changes.
 */
void vd_verb_form_open(VdVerbForm *self, VdOpenGame *open_game, const VdVerb *verb, int id);
void vd_verb_form_close(VdVerbForm *self);
/* NULL while it is closed. */
const VdVerb *vd_verb_form_get_verb(VdVerbForm *self);
