#pragma once

#include "commands/vd-argument.h"

/*
 * A command and its typed arguments, whether from a form, the quick-entry line or a shell.
 *
 * It has one part or several. Each part has all the arguments of one sighting, one pair of markers
 * or one card's ticks, and together they make one ruling and one undo. What is added goes to the
 * last part. Naming a parameter that the command lacks is a programmer's error.
 */
typedef struct {
  const char *command;
  const VdParam *params;
  GPtrArray *parts; /* An array of VdArgument for each. */
  GPtrArray *attached;
} VdRequest;

/* See vd_request_new() for a command of the table. The parameters must outlive the request. */
VdRequest *vd_request_new_with(const char *command, const VdParam *params);
VdRequest *vd_request_copy(const VdRequest *request);
void vd_request_free(VdRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdRequest, vd_request_free)

void vd_request_begin_part(VdRequest *request);

/* Takes a reference. */
void vd_request_add_argument(VdRequest *request, const VdArgument *argument);
/* A string. NULL adds nothing. */
void vd_request_add(VdRequest *request, const char *name, const char *value);
/* A number, a term, a die or a switch. */
void vd_request_add_int(VdRequest *request, const char *name, int value);
#define vd_request_add_flag vd_request_add_int
/* A piece or a side. */
void vd_request_add_id(VdRequest *request, const char *name, int id);
/* A position; also for an area, where the command takes one in its place. */
void vd_request_add_point(VdRequest *request, const char *name, VdPoint point);
void vd_request_add_option(VdRequest *request, const char *option, const char *value);
/* Whatever a person has typed for that parameter. */
gboolean vd_request_read(VdRequest *request, const VdGame *game, const char *name, const char *text,
                         GError **error);
/* From every part. */
void vd_request_remove(VdRequest *request, const char *name);

/*
 * For `put`: takes a reference to a VdSide, VdPiece or VdTable, which replaces the one with its id.
 * An id of 0 or less adds a new side, player or piece; a piece may name a new side, attached
 * before it, by that side's negative id. A new side with no colour gets a colour and an emblem.
 * Of a piece, only the side, the player and the unit count.
 */
void vd_request_attach(VdRequest *request, gconstpointer value);
/* The first attached value of that shape, or NULL. */
gconstpointer vd_request_find_attached(const VdRequest *request, const VdShape *shape);

/* That parameter's arguments in one part, in order; NULL past the last. */
const VdArgument *vd_part_find(const GPtrArray *part, const char *name, guint index);

/* In the first part; one that was not given is blank. */
const VdArgument *vd_request_value(const VdRequest *request, const char *name);
/* These read the first part: a string or NULL, the strings in order, and a switch. */
const char *vd_request_get(const VdRequest *request, const char *name);
const char *vd_request_get_nth(const VdRequest *request, const char *name, guint index);
gboolean vd_request_get_flag(const VdRequest *request, const char *name);
