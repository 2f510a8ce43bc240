#pragma once

#include "game/model/vd-game.h"

/* A command and its arguments, as text, whether from a form, the quick-entry line or a shell. */
typedef struct VdRequest VdRequest;

VdRequest *vd_request_new(const char *command);
void vd_request_free(VdRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdRequest, vd_request_free)

/* Adds a value; a repeated parameter takes several. A NULL value adds nothing. */
void vd_request_add(VdRequest *request, const char *name, const char *value);
void vd_request_add_int(VdRequest *request, const char *name, int value);
void vd_request_add_flag(VdRequest *request, const char *name, gboolean value);
/* A piece or a side by its id. */
void vd_request_add_id(VdRequest *request, const char *name, int id);

/*
 * For `put`: takes a reference to a VdSide, VdPiece or VdTable, which replaces the one with its id.
 * An id of 0 or less adds a new side, player or piece; a piece may name a new side, attached
 * before it, by that side's negative id. A new side with no colour gets a colour and an emblem.
 * Of a piece, only the side, the player and the unit count.
 */
void vd_request_attach(VdRequest *request, gconstpointer value);

/* In play without an umpire, the side that holds the laptop. 0, the default, is the umpire. */
void vd_request_set_actor(VdRequest *request, int side);

const char *vd_request_command(const VdRequest *request);
int vd_request_actor(const VdRequest *request);
const GPtrArray *vd_request_attached(const VdRequest *request);
/* The last value, or NULL. */
const char *vd_request_get(const VdRequest *request, const char *name);
/* Whether a switch is on. */
gboolean vd_request_get_flag(const VdRequest *request, const char *name);
/* The values in order; NULL past the last. */
const char *vd_request_get_nth(const VdRequest *request, const char *name, guint index);
/* The name of each value in order; NULL past the last. */
const char *vd_request_name_at(const VdRequest *request, guint index);
