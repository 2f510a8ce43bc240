#include "game/knowledge/vd-report.h"

#include "base/vd-limits.h"
#include "game/model/vd-name.h"

gboolean vd_report_has_left(const VdScouting *scouting, const VdPiece *piece)
{
  return !vd_name_same(piece->unit->area, scouting->area);
}

static int count_spotted(const VdGame *game, const VdScouting *scouting, const VdFinding *finding,
                         gboolean left)
{
  if (finding->pieces == NULL)
    return left ? 0 : finding->stands;
  int stands = 0;
  for (guint i = 0; i < finding->pieces->len; i++) {
    const VdPiece *piece = vd_game_piece(game, g_array_index(finding->pieces, int, i));
    if (piece != NULL && piece->state == VD_STATE_HIDDEN &&
        vd_report_has_left(scouting, piece) == left)
      stands = MIN(stands + piece->unit->stands, VD_MAX_ID);
  }
  return stands;
}

GPtrArray *vd_report_list_spotted(const VdGame *game, const VdScouting *scouting, gboolean left)
{
  GPtrArray *troops = vd_value_list_new();
  for (int arm = 0; arm < VD_N_ARMS; arm++) {
    VdTroops spotted = {(VdArm)arm};
    for (guint i = 0; i < scouting->findings->len; i++) {
      const VdFinding *finding = scouting->findings->pdata[i];
      if (finding->arm == spotted.arm && finding->result == VD_RESULT_PLACED)
        spotted.count =
            MIN(spotted.count + count_spotted(game, scouting, finding, left), VD_MAX_ID);
    }
    if (spotted.count > 0)
      g_ptr_array_add(troops, vd_value_branch(&vd_troops_shape, &spotted));
  }
  return troops;
}

/* Stands on the table are there for all to see, so this gives nothing away. */
static gboolean shows_enemy(const VdGame *game, const VdScouting *scouting)
{
  const int side = vd_game_piece(game, scouting->piece)->side;
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    if (piece->side != side && piece->unit->kind == VD_KIND_HIDDEN &&
        piece->state == VD_STATE_FIGURES && !vd_report_has_left(scouting, piece))
      return TRUE;
  }
  return FALSE;
}

GPtrArray *vd_report_word(const VdGame *game, const VdScouting *scouting)
{
  const char *name = vd_game_piece(game, scouting->piece)->unit->name;
  const char *area = scouting->area;
  const gboolean spotted = scouting->result == VD_RESULT_PLACED && scouting->findings->len > 0;
  GPtrArray *phrases = vd_value_list_new();
  VdPhrase phrase = {.name = name, .other = area};

  if (spotted)
    g_ptr_array_add(
        phrases,
        vd_value_branch(&vd_phrase_shape, VD_WORDS(REPORT_SPOTTED, .name = name, .other = area)));
  g_autoptr(GPtrArray) gone = vd_report_list_spotted(game, scouting, TRUE);
  if (gone->len > 0)
    g_ptr_array_add(phrases,
                    vd_value_branch(&vd_phrase_shape, VD_WORDS(REPORT_GONE, .troops = gone)));
  if (scouting->text != NULL) {
    phrase.code = VD_PHRASE_REPORT_WORDS;
    phrase.text = scouting->text;
  } else if (scouting->story->len > 0) {
    phrase.code = VD_PHRASE_REPORT_TROOPS;
    phrase.troops = scouting->story;
  } else if (spotted) {
    return phrases;
  } else if (scouting->result == VD_RESULT_FAILED) {
    phrase.code = VD_PHRASE_REPORT_NOTHING;
  } else {
    phrase.code = shows_enemy(game, scouting) ? VD_PHRASE_REPORT_NO_MORE : VD_PHRASE_REPORT_EMPTY;
  }
  g_ptr_array_add(phrases, vd_value_branch(&vd_phrase_shape, &phrase));
  return phrases;
}
