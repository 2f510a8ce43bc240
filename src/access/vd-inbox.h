#pragma once

#include "access/vd-access.h"
#include "view/vd-view.h"

/*
 * The reports of a side or a player who reads them on a screen of their own, one by one. A report
 * that was seen and is then undone or withdrawn stays, and says so. One that was not seen just
 * goes, so a slip that the umpire takes back in time tells nobody anything.
 *
 * It follows the journal, so a new ruling costs the same however long the game is.
 */
typedef struct VdInbox VdInbox;

typedef struct {
  char *id; /* Made only from what this reader was told. It changes if the report is withdrawn. */
  VdReport *report;
  gboolean unread;
} VdLetter;

/* For the access's actor. `seen` is NULL, or what vd_inbox_list_seen() gave. */
VdInbox *vd_inbox_new(VdAccess *access, const char *const *seen);
void vd_inbox_free(VdInbox *inbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdInbox, vd_inbox_free)

/* A new array of borrowed VdLetter, oldest first. They are good until the next call. */
GPtrArray *vd_inbox_list(VdInbox *inbox);

/* Whether that is news. An id that is not this reader's is ignored. */
gboolean vd_inbox_mark_seen(VdInbox *inbox, const char *id);
GStrv vd_inbox_list_seen(const VdInbox *inbox);

/* Whether the reader has seen all the private words that wait for that listener. */
gboolean vd_inbox_has_seen_untold(VdInbox *inbox, VdWho listener);
