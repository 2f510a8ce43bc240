#include "commands/quick/vd-quick-slots.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "commands/quick/vd-quick-dice.h"
#include "commands/quick/vd-quick-match.h"

#include <glib/gi18n.h>

/* Works out a line's verb, which may be cut short, come after the piece, or be left out. */

enum { SHORTEST_VERB = 3 };

static const VdVerb *find_verb(const VdToken *word, gboolean cut_short)
{
  if (word->quoted)
    return NULL;
  g_autofree char *typed = g_ascii_strdown(word->text, -1);
  if (!cut_short)
    return vd_verb_find(typed);
  const VdVerb *found = NULL;
  for (const VdVerb *verb = vd_verbs(); strlen(typed) >= SHORTEST_VERB && verb->word != NULL;
       verb++)
    if (g_str_has_prefix(verb->word, typed)) {
      if (found != NULL)
        return NULL;
      found = verb;
    }
  return found;
}

/* `recon scouts` and `r7 moves` are said as well as `recon scout`. */
static const VdVerb *find_verb_after_piece(const VdToken *word)
{
  if (!word->quoted && g_str_equal(word->key, "scouts"))
    return vd_verb_find("scout");
  return !word->quoted && g_str_equal(word->key, "moves") ? vd_verb_find("move")
                                                          : find_verb(word, FALSE);
}

/* What a line means that goes on after a piece with no verb. */
static const VdVerb *imply_verb(const VdParser *parser, const VdPiece *piece)
{
  const VdToken *word = parser->word;
  /* After an element, `to` may also begin an area. */
  const guint left = vd_parser_left(parser);
  const gboolean to_point =
      left > 0 && g_str_equal(word->key, "to") &&
      (piece->unit->kind != VD_KIND_HIDDEN || vd_tokens_count_point(word + 1, left - 1) > 0);
  if (left > 0 && !word->quoted && (to_point || g_str_equal(word->key, "facing")))
    return vd_verb_find("position");
  if (piece->unit->kind == VD_KIND_HIDDEN)
    return vd_verb_find("move");
  gboolean adds = FALSE;
  for (const VdToken *each = word; each < parser->end && !g_str_equal(each->key, "remark"); each++)
    adds |= (each->text[0] == '+' || each->text[0] == '-') &&
            !g_ascii_isalpha(each->text[strlen(each->text) - 1]);
  if (piece->unit->kind == VD_KIND_CARD)
    return vd_verb_find(adds ? "tick" : "sight");
  g_autofree char *rest = vd_tokens_join_keys(word, vd_parser_left(parser));
  return vd_verb_find(vd_is_distance(rest) ? "moved" : "contact");
}

static VdQuick *parse_piece_first(VdParser parser, VdAsking asking, GError **error)
{
  asking.verb = vd_verb_find("look");
  guint used = 0;
  /* A range is read again by the verb that it implies. */
  g_autoptr(GPtrArray) range = vd_tokens_pick_range(&asking, asking.verb->slots, parser.word,
                                                    vd_parser_left(&parser), &used);
  if (range != NULL) {
    const VdAnswer *first = range->pdata[0];
    asking.verb = imply_verb(&parser, vd_game_piece(asking.asker.game, first->value->piece));
    parser.mutual = vd_param_find(asking.verb->slots, "mutual");
    return vd_parser_fill(parser, &asking, error);
  }
  g_autoptr(VdAnswer) piece = vd_tokens_pick(&asking, asking.verb->slots, parser.word,
                                             vd_parser_left(&parser), &used, error);
  if (piece == NULL)
    return NULL;
  parser.word += used;
  asking.subject = vd_game_piece(asking.asker.game, piece->value->piece);
  if (vd_parser_left(&parser) == 0)
    return vd_parser_fill(parser, &asking, error);

  const gboolean numbered =
      vd_tokens_are_numbered(asking.asker.game, parser.word, vd_parser_left(&parser));
  const VdVerb *verb = numbered ? NULL : find_verb_after_piece(parser.word);
  if (verb != NULL && vd_verb_has_subject(verb)) {
    parser.word++;
    const gboolean marker = asking.subject->unit->kind == VD_KIND_MARKER;
    asking.verb = marker && g_str_equal(verb->word, "move") ? vd_verb_find("moved") : verb;
    return vd_parser_fill(parser, &asking, error);
  }
  asking.verb = imply_verb(&parser, asking.subject);
  parser.mutual = vd_param_find(asking.verb->slots, "mutual");
  return vd_parser_fill(parser, &asking, error);
}

static VdQuick *parse_verb_first(VdParser parser, VdAsking asking, GError **error)
{
  parser.word++;
  if (g_str_equal(asking.verb->word, "move")) {
    /* To the umpire a marker's move is a move too. */
    const VdAsking moved = {asking.asker, vd_verb_find("moved")};
    g_autoptr(VdQuick) quick = vd_parser_fill(parser, &moved, NULL);
    const VdPiece *piece = quick != NULL ? quick->asking.subject : NULL;
    if (piece != NULL ? piece->unit->kind == VD_KIND_MARKER
                      : quick != NULL && !asking.asker.game->options->systems[VD_KIND_HIDDEN])
      return g_steal_pointer(&quick);
  }
  const gboolean delays = g_str_equal(asking.verb->word, "delay");
  if (delays || g_str_equal(asking.verb->word, "hasten")) {
    /* The same words serve for a reinforcement, where no courier fits. */
    const VdAsking arrival = {asking.asker, vd_verb_find(delays ? "later" : "sooner")};
    g_autoptr(VdQuick) courier = vd_parser_fill(parser, &asking, NULL);
    g_autoptr(VdQuick) quick = courier == NULL ? vd_parser_fill(parser, &arrival, NULL) : NULL;
    if (quick != NULL && quick->asking.subject != NULL &&
        quick->asking.subject->unit->arrives > asking.asker.game->turn)
      return g_steal_pointer(&quick);
  }
  return vd_parser_fill(parser, &asking, error);
}

/* Dice and tables need no verb. But `d6` may be Dutch 6, and a table's name gives way to a verb. */
static gboolean begins_roll(const VdParser *parser, const VdAsking *asking, VdMatch least)
{
  const VdGame *game = asking->asker.game;
  guint used = 0;
  g_autofree char *roll =
      vd_tokens_find_roll(game, parser->word, vd_parser_left(parser), least, &used);
  return roll != NULL && (asking->verb == NULL || used > 1) &&
         !vd_tokens_are_numbered(game, parser->word, 1);
}

VdQuick *vd_quick_parse(const VdAsker *asker, const char *line, GError **error)
{
  g_autofree char *clean = NULL;
  if (!vd_text_set_clean(&clean, line, FALSE, error))
    return NULL;
  g_autoptr(GArray) words = vd_tokens_split(vd_text_or_empty(clean));
  if (words->len == 0) {
    vd_fail(error, VD_ERROR_USAGE, _("Type a piece, or what to do."));
    return NULL;
  }
  const VdToken *first = &g_array_index(words, VdToken, 0);
  const VdParser parser = {clean, first, first + words->len};
  VdAsking asking = {*asker, find_verb(first, FALSE)};

  const VdAsking rolling = {*asker, vd_verb_find("roll")};
  if (begins_roll(&parser, &asking, VD_MATCH_WHOLE))
    return vd_parser_fill(parser, &rolling, error);

  /* A one-letter verb gives way to a side, as in `t 7`. */
  if (asking.verb != NULL &&
      (strlen(first->key) > 1 || !vd_tokens_are_numbered(asker->game, first, MIN(words->len, 2))))
    return parse_verb_first(parser, asking, error);

  asking.verb = find_verb(first, TRUE);
  const gboolean may_roll = begins_roll(&parser, &asking, VD_MATCH_WORD);
  VdQuick *quick =
      parse_piece_first(parser, asking, asking.verb == NULL && !may_roll ? error : NULL);
  if (quick == NULL && may_roll)
    return vd_parser_fill(parser, &rolling, error);
  return quick != NULL || asking.verb == NULL ? quick : parse_verb_first(parser, asking, error);
}
