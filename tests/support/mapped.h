#pragma once

#include "game/map/vd-due.h"
#include "support/play.h"

/*
 * Games on a map of 72 by 48 in. Markers are 1 in wide, so that two are 1 in nearer than their
 * centres. Cards are 6 in wide and 4 deep.
 */

static inline VdHistory *mapped_new(const char *seed)
{
  VdHistory *history = play_new(seed);
  play(history, "map --size 72x48");
  play(history, "set marker-base=1in card-size=4x6");
  return history;
}

/* `piece` is as `add` takes it, such as `Red Guard --as card`. */
static inline void mapped_add(VdHistory *history, const char *piece, const char *at)
{
  play(history, "add %s", piece);
  play(history, "position '#%d' --at %s", history->game->last_piece, at);
}

/* A new string, such as `contact A-B; sighting C-D?`, where `?` marks what is marginal. */
static inline char *mapped_due(const VdHistory *history)
{
  g_autoptr(GArray) due = vd_due_list(history->game);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < due->len; i++) {
    const VdDue *line = &g_array_index(due, VdDue, i);
    g_string_append_printf(text, "%s%s %s-%s%s", i > 0 ? "; " : "", vd_due_kinds[line->kind].code,
                           vd_game_piece(history->game, line->pieces[0])->unit->name,
                           vd_game_piece(history->game, line->pieces[1])->unit->name,
                           line->marginal ? "?" : "");
  }
  return g_string_free(text, FALSE);
}

#define assert_due(history, wanted)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found_due = mapped_due(history);                                              \
    g_assert_cmpstr(found_due, ==, (wanted));                                                      \
  }                                                                                                \
  G_STMT_END

#define assert_at(history, name, wanted_x, wanted_y)                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const VdPoint found_at = vd_pose_point(play_piece((history), (name))->pose);                   \
    g_assert_cmpfloat_with_epsilon(found_at.x, (wanted_x), 0.002);                                 \
    g_assert_cmpfloat_with_epsilon(found_at.y, (wanted_y), 0.002);                                 \
  }                                                                                                \
  G_STMT_END
