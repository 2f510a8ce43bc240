#pragma once

#include "game/verify/vd-verify.h"
#include "support/line.h"
#include "support/withdrawing.h"

static inline const VdEvent *last_result(const VdHistory *history)
{
  const VdEvent *result = vd_record_find(vd_history_next_undo(history), VD_EVENT_RESULT);
  g_assert_nonnull(result);
  return result;
}

/* A new string. */
static inline char *verdict_on(const VdHistory *history)
{
  g_autoptr(VdVerdict) verdict = vd_verify(history, history->game->seal, NULL);
  g_autoptr(VdArticle) article = vd_verdict_article(verdict);
  return vd_article_to_text(article);
}

#define assert_verdict(history, words)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *verdict = verdict_on(history);                                                \
    assert_contains(verdict, words);                                                               \
  }                                                                                                \
  G_STMT_END

/* A new string, such as `15/36 Hold; 21/36 Run`. */
static inline char *odds_of(const VdHistory *history, const char *line)
{
  g_autoptr(VdRequest) request = play_request(history->game, line, NULL);
  g_autoptr(GPtrArray) odds = vd_command_odds(history->game, request, NULL);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < odds->len; i++) {
    const VdOdds *each = odds->pdata[i];
    g_string_append_printf(text, "%s%d/%d %s", i > 0 ? "; " : "", each->faces, each->ways,
                           each->outcome);
  }
  return g_string_free(text, FALSE);
}

#define assert_odds(history, line, wanted)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *odds = odds_of((history), (line));                                            \
    g_assert_cmpstr(odds, ==, (wanted));                                                           \
  }                                                                                                \
  G_STMT_END
