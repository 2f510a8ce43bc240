#include "game/model/vd-penalty.h"

VdPhraseCode vd_penalty_phrase_code(const VdRow *row)
{
  const int penalty = vd_term_find(vd_penalties, row->key);
  static const VdPhraseCode PENALTIES[] = {
      VD_PHRASE_PENALTY_LEGACY_OF_GLORY, VD_PHRASE_PENALTY_EMPIRE, VD_PHRASE_PENALTY_JOHNNY_REB,
      VD_PHRASE_PENALTY_AGE_OF_REASON, VD_PHRASE_PENALTY_OTHER};
  return PENALTIES[penalty >= 0 ? penalty : VD_PENALTY_OTHER];
}

VdPhrase *vd_penalty_new_phrase(const VdGame *game)
{
  const VdTable *table = game->tables->pdata[VD_TABLE_OVERCROWDING];
  const VdRules rules = vd_game_rules(game);
  const VdRow *row = vd_table_row(table, vd_penalty_key(&rules));
  g_autofree char *own_words = vd_row_cell(table, row, 1);
  return vd_value_branch(&vd_phrase_shape, own_words[0] != '\0'
                                               ? VD_WORDS(TEXT, .text = own_words)
                                               : &(const VdPhrase){vd_penalty_phrase_code(row)});
}
