#include "commands/handlers/vd-sight-report.h"

#include "commands/map/vd-map-rides.h"
#include "rules/vd-rough.h"

#include "rules/vd-card-rules.h"

/* A later fact takes the place of an earlier one on the same topic. */
typedef enum { OUTLINE, STRENGTH, GUNS, DRILL, FLAGS, REMARK } Topic;

static Topic topic_of(const VdPhrase *fact)
{
  switch (fact->code) {
  case VD_PHRASE_ABOUT_MEN:
  case VD_PHRASE_ABOUT_UNITS:
    return STRENGTH;
  case VD_PHRASE_WITH_GUNS:
  case VD_PHRASE_WITHOUT_GUNS:
    return GUNS;
  case VD_PHRASE_DRILL_GREEN:
  case VD_PHRASE_DRILL_REGULAR:
  case VD_PHRASE_DRILL_VETERAN:
    return DRILL;
  case VD_PHRASE_FLAGS_OF:
    return FLAGS;
  case VD_PHRASE_TEXT:
    return REMARK;
  default:
    return OUTLINE;
  }
}

/* A new string. A remark is typed in haste, and is read out after whole sentences. */
static char *make_sentence(const char *remark)
{
  GString *text = g_string_new(g_utf8_next_char(remark));
  g_string_prepend_unichar(text, g_unichar_totitle(g_utf8_get_char(remark)));
  const gunichar last = g_utf8_get_char(g_utf8_prev_char(text->str + text->len));
  if (g_unichar_isalnum(last) || last == ')' || last == '%')
    g_string_append_c(text, '.');
  return g_string_free(text, FALSE);
}

static void add_masses(GPtrArray *facts, const VdUnit *unit)
{
  static const VdPhraseCode DRILLS[] = {VD_PHRASE_DRILL_GREEN, VD_PHRASE_DRILL_REGULAR,
                                        VD_PHRASE_DRILL_VETERAN};
  const int men = vd_unit_count_men(unit);
  const int batteries = vd_unit_count_batteries(unit);
  const int units = vd_unit_count_subunits(unit) + (unit->arm == VD_ARM_ARTILLERY ? batteries : 0);
  const int fewest = vd_rough_units(units);
  if (men > 0)
    vd_phrases_add(facts, VD_WORDS(ABOUT_MEN, .a = vd_rough_men(men)));
  else if (units > 0)
    vd_phrases_add(facts, VD_WORDS(ABOUT_UNITS, .a = fewest, .b = fewest + 3));
  if (((const VdPhrase *)facts->pdata[0])->code != VD_PHRASE_IS_ARTILLERY)
    vd_phrases_add(facts, batteries > 0 || unit->arm == VD_ARM_ARTILLERY
                              ? VD_WORDS(WITH_GUNS, )
                              : VD_WORDS(WITHOUT_GUNS, ));
  vd_phrases_add(facts, &(VdPhrase){DRILLS[unit->quality]});
}

GPtrArray *vd_sight_list_facts(const VdGame *game, const VdPiece *card, VdBand band,
                               const GPtrArray *remarks)
{
  static const VdPhraseCode SYMBOLS[] = {VD_PHRASE_IS_INFANTRY, VD_PHRASE_IS_CAVALRY,
                                         VD_PHRASE_IS_ARTILLERY, VD_PHRASE_IS_VEHICLES};
  g_autoptr(VdUnit) unit = vd_unit_as_seen(card->unit);
  const gboolean mounted = unit->arm == VD_ARM_CAVALRY || unit->arm == VD_ARM_ARTILLERY;
  GPtrArray *facts = vd_value_list_new();
  if (card->state != VD_STATE_COVERED || (vd_band_reaches(band, VD_BAND_LINE) && !mounted))
    vd_phrases_add(facts, &(VdPhrase){SYMBOLS[unit->arm]});
  else if (vd_band_reaches(band, VD_BAND_DUST))
    vd_phrases_add(facts, band == VD_BAND_DUST ? VD_WORDS(DUST_AT, ) : VD_WORDS(IS_MOUNTED, ));
  if (vd_band_reaches(band, VD_BAND_MASSES))
    add_masses(facts, unit);
  /* Everyone knows whose card it is. */
  if (vd_band_reaches(band, VD_BAND_FLAGS) && unit->nationality != NULL &&
      !vd_text_same(unit->nationality, vd_game_side(game, card->side)->name))
    vd_phrases_add(facts, VD_WORDS(FLAGS_OF, .text = unit->nationality));
  for (guint i = 0; facts->len > 0 && i < remarks->len; i++) {
    g_autofree char *sentence = make_sentence(remarks->pdata[i]);
    /* Without an umpire the enemy may have typed it, so it must not pass for a finding. */
    vd_phrases_add(facts, game->options->umpire ? VD_WORDS(TEXT, .text = sentence)
                                                : VD_WORDS(MESSAGE, .text = sentence));
  }
  return facts;
}

/* What the listener, or his whole side, was last told on that topic; NULL if nothing. */
static const VdPhrase *find_told(const VdPiece *card, VdWho who, Topic topic)
{
  for (guint i = card->told->len; i-- > 0;) {
    const VdEvent *told = card->told->pdata[i];
    if (told->side != who.side || (told->player != 0 && told->player != who.player))
      continue;
    for (guint k = 0; k < told->child.phrases->len; k++)
      if (topic_of(told->child.phrases->pdata[k]) == topic)
        return told->child.phrases->pdata[k];
  }
  return NULL;
}

static gboolean is_new(const VdPhrase *fact, const VdPhrase *told)
{
  if (told == NULL || topic_of(fact) == REMARK)
    return TRUE;
  if (fact->code == VD_PHRASE_IS_MOUNTED)
    return told->code == VD_PHRASE_DUST_AT;
  return fact->code != VD_PHRASE_DUST_AT && !vd_value_equal(fact, told);
}

GPtrArray *vd_sight_list_news(const VdPiece *card, VdWho who, const GPtrArray *facts)
{
  GPtrArray *news = vd_value_list_new();
  for (guint i = 0; i < facts->len; i++)
    if (is_new(facts->pdata[i], find_told(card, who, topic_of(facts->pdata[i]))))
      g_ptr_array_add(news, vd_value_ref(facts->pdata[i]));
  return news;
}

gboolean vd_sight_is_brief(const GPtrArray *news)
{
  return news->len == 0 || (news->len == 1 && topic_of(news->pdata[0]) == OUTLINE);
}

static void tell_at_length(VdAct *act, VdWho who, gboolean aloud, const VdPiece *card,
                           const GPtrArray *news)
{

  const VdPhrase *first = news->pdata[0];
  const gboolean outlined = topic_of(first) == OUTLINE;
  vd_act_break(act);
  vd_act_tell(
      act, who, aloud,
      &(VdPhrase){outlined ? first->code : VD_PHRASE_MORE_ON, vd_act_public(act, card), .n = 1});
  for (guint i = outlined; i < news->len; i++)
    vd_act_tell(act, who, aloud, news->pdata[i]);
  vd_act_break(act);
}

void vd_step_tell_news(VdAct *act, VdWho who, gboolean aloud, const VdPiece *card,
                       const VdCourier *courier, const GPtrArray *news)
{
  if (news->len == 0) {
    vd_act_say_of(act, who, aloud, card,
                  find_told(card, who, OUTLINE) != NULL ? VD_WORDS(NO_NEWS_OF, )
                                                        : VD_WORDS(NOTHING_SEEN, ));
    return;
  }
  if (vd_sight_is_brief(news))
    vd_act_say_of(act, who, aloud, card, news->pdata[0]);
  else
    tell_at_length(act, who, aloud, card, news);
  vd_step_pin_sighting(act, who, card, courier, news);
  vd_act_emit(act, VD_FACT(DESCRIBED, .piece = card->id, .side = who.side, .player = who.player,
                           .child.phrases = (GPtrArray *)news));
}
