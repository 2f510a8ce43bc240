#pragma once

#include "access/vd-access.h"

/*
 * The quick-entry line on a phone. A side's is read on the game as it knows it. The umpire's phone
 * can be seen, lost or overheard, so its line is read on the game as the whole room knows it, and
 * only then run on the truth.
 */

/* A new array of borrowed VdVerb. It is empty for a player who has an umpire to ask. */
GPtrArray *vd_phone_line_list_verbs(VdAccess *access);

typedef struct {
  char *reading;          /* NULL if it cannot be read. */
  char *warning;          /* What should not be missed, though it can be run; or NULL. */
  GError *obstacle;       /* Why it cannot be run; NULL if it can. */
  VdRequest *request;     /* NULL if there is an obstacle, or it only looks a piece up. */
  GPtrArray *completions; /* VdCompletion */
} VdPhoneLine;

VdPhoneLine *vd_phone_line_read(VdAccess *access, const char *text);
void vd_phone_line_free(VdPhoneLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdPhoneLine, vd_phone_line_free)

/* A new reference to the record that it did, undid or did again. */
VdRecord *vd_phone_line_run(VdAccess *access, VdRequest *request, GError **error);
