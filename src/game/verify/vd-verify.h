#pragma once

#include "game/history/vd-history.h"
#include "game/verify/vd-seal.h"
#include "view/vd-article.h"

/* A fault breaks the seal. The rest are within the umpire's rights, and are listed for the players.
 */
typedef enum {
  VD_REMARK_FAULT,
  VD_REMARK_TYPED,
  VD_REMARK_REROLL,
  VD_REMARK_OVERRIDE,
  VD_REMARK_UNDONE,
  VD_REMARK_ROSTER,
  VD_REMARK_LATE_SEAL,
  VD_REMARK_DETACHMENT,
  VD_REMARK_RULES,
  VD_REMARK_TURN_CODE,
  VD_N_REMARK_KINDS,
} VdRemarkKind;
extern const VdTerm vd_remark_kinds[];

typedef struct {
  int turn;
  char *text; /* It may hold secrets. */
} VdRemark;

typedef struct {
  int dice;                              /* How many were held to the seed. */
  GPtrArray *remarks[VD_N_REMARK_KINDS]; /* VdRemark, oldest first */
  VdSealVersion version;
  int vouched_turn; /* Of the latest running code that was given and found; -1 if none was. */
  int unvouched;    /* How many records come after that code. */
} VdVerdict;

/* A new string: the secret text whose checksum is the game's seal. */
char *vd_verify_sealed_text(const VdHistory *history, GError **error);

/* Holds a game to a code as typed. NULL only if the code is malformed or the game has no seal. */
VdVerdict *vd_verify(const VdHistory *history, const char *code, GError **error);
/* Holds it also to the running codes that the players noted. FALSE only if they are malformed. */
gboolean vd_verify_running_codes(const VdHistory *history, const char *codes, VdVerdict *verdict,
                                 GError **error);
void vd_verdict_free(VdVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdVerdict, vd_verdict_free)

gboolean vd_verdict_holds(const VdVerdict *verdict);
void vd_verdict_add(VdVerdict *verdict, VdRemarkKind kind, int turn, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A new article. Its title, the verdict itself, gives nothing away. */
VdArticle *vd_verdict_article(const VdVerdict *verdict);
