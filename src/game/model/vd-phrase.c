#include "game/model/vd-phrase.h"

#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "map/vd-corners.h"
#include "rules/vd-table.h"

#include <glib/gi18n.h>

typedef struct {
  const VdTerm *terms;
  const char *words;
  const char *plural;
} Wording;

#define VD_PHRASE(name, code, terms, words) {terms, words, NULL},
#define VD_PLURAL(name, code, terms, words, plural) {terms, words, plural},
static const Wording WORDINGS[] = {
#include "game/phrases/vd-phrases.h"
};
#undef VD_PHRASE
#undef VD_PLURAL

#define VD_PHRASE(name, code, ...) {code, code},
#define VD_PLURAL VD_PHRASE
static const VdTerm CODES[] = {
#include "game/phrases/vd-phrases.h"
    {NULL},
};

static gboolean check_phrase(gconstpointer value, GError **error)
{
  const VdPhrase *phrase = value;
  const VdTerm *terms = WORDINGS[phrase->code].terms;
  int term = 0;
  return terms == NULL || vd_term_parse(terms, phrase->term, &term, error);
}

static const VdField FIELDS[] = {
    VD_FIELD("code", TERM, VdPhrase, code, VD_FIELD_REQUIRED, .terms = CODES),
    VD_FIELD("name", TEXT, VdPhrase, name, 0),
    VD_FIELD("other", TEXT, VdPhrase, other, 0),
    VD_FIELD("text", TEXT, VdPhrase, text, VD_FIELD_MULTILINE),
    VD_FIELD("term", TEXT, VdPhrase, term, 0),
    VD_FIELD("n", INT, VdPhrase, n, 0, -VD_MAX_ID, VD_MAX_ID),
    VD_FIELD("a", INT, VdPhrase, a, 0, -VD_MAX_ID, VD_MAX_ID),
    VD_FIELD("b", INT, VdPhrase, b, 0, -VD_MAX_ID, VD_MAX_ID),
    VD_FIELD("distance", DISTANCE, VdPhrase, distance, 0),
    VD_FIELD("limit", DISTANCE, VdPhrase, limit, 0),
    VD_FIELD("troops", LIST, VdPhrase, troops, .max = 4 * VD_N_ARMS, .shape = &vd_troops_shape),
    VD_FIELD("numbers", NUMBERS, VdPhrase, numbers, .max = VD_MAX_NUMBER),
    {NULL},
};
const VdShape vd_phrase_shape = {"phrase", sizeof(VdPhrase), FIELDS, .check = check_phrase};

static char *describe_troops(const VdTroops *troops)
{
  const int count = troops->count;
  switch (troops->arm) {
  case VD_ARM_INFANTRY:
    return g_strdup_printf(ngettext("%d stand of infantry", "%d stands of infantry", count), count);
  case VD_ARM_CAVALRY:
    return g_strdup_printf(ngettext("%d stand of cavalry", "%d stands of cavalry", count), count);
  case VD_ARM_ARTILLERY:
    return g_strdup_printf(ngettext("%d stand of artillery", "%d stands of artillery", count),
                           count);
  default:
    return g_strdup_printf(ngettext("%d stand of vehicles", "%d stands of vehicles", count), count);
  }
}

/* `4 stands of infantry and 3 stands of vehicles` */
static char *troops_to_text(const GPtrArray *troops)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; troops != NULL && i < troops->len; i++) {
    g_autofree char *item = describe_troops(troops->pdata[i]);
    /* Translators: between the last two items of a list. */
    vd_text_append(text, i + 1 == troops->len ? _(" and ") : ", ", item);
  }
  return g_string_free(text, FALSE);
}

/* `Comanches 3, 14 to 18 and 25` */
static char *pieces_to_text(const VdPhrase *phrase)
{
  enum { SHORTEST_RUN = 4 };
  const guint count = phrase->numbers != NULL ? phrase->numbers->len : 0;
  const int *numbers = count > 0 ? &g_array_index(phrase->numbers, int, 0) : NULL;
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint first = 0, end = 1; first < count; first = end++) {
    guint run = end;
    while (run < count && numbers[run] == numbers[run - 1] + 1)
      run++;
    end = run - first >= SHORTEST_RUN ? run : end;
    /* Translators: a run of numbered pieces. */
    g_autofree char *item = end - first > 1
                                ? g_strdup_printf(_("%d to %d"), numbers[first], numbers[end - 1])
                                : g_strdup_printf("%d", numbers[first]);
    vd_text_append(list, end == count ? _(" and ") : ", ", item);
  }
  return g_strconcat(vd_text_or_empty(phrase->name), count > 0 ? " " : "", list->str, NULL);
}

/* A place with no name goes by its position. Any other text is the user's own. */
static gboolean may_be_a_place(const VdPhrase *phrase, const char *key)
{
  if (g_str_equal(key, "text"))
    return phrase->code == VD_PHRASE_STANDS_AT || phrase->code == VD_PHRASE_MOVED_TO ||
           phrase->code == VD_PHRASE_TARGET_IS;
  return g_str_equal(key, "name") || g_str_equal(key, "other");
}

/* A new string, or NULL for a key that is none of ours. */
static char *value_of(const VdPhrase *phrase, const char *key, VdScale scale)
{
  const VdTerm *terms = WORDINGS[phrase->code].terms;
  if (g_str_equal(key, "+a"))
    return g_strdup_printf("%s%d", phrase->a < 0 ? "−" : "+", ABS(phrase->a));
  if (g_str_equal(key, "pieces"))
    return pieces_to_text(phrase);
  if (g_str_equal(key, "troops"))
    return troops_to_text(phrase->troops);
  if (g_str_equal(key, "term") && terms != NULL)
    return g_strdup(vd_term_label(terms, MAX(vd_term_find(terms, phrase->term), 0)));

  const VdField *field = vd_field_find(&vd_phrase_shape, key);
  if (field != NULL && field->type == VD_FIELD_DISTANCE)
    return vd_distance_format_with_tape(VD_FIELD_AT(VdDistance, phrase, field), scale);
  g_autofree char *value = field != NULL ? vd_field_get(field, phrase) : NULL;
  return may_be_a_place(phrase, key) ? vd_place_format(value) : g_steal_pointer(&value);
}

char *vd_phrase_to_text(const VdPhrase *phrase, VdScale scale)
{
  const Wording *wording = &WORDINGS[phrase->code];
  const char *p = wording->plural != NULL
                      ? ngettext(wording->words, wording->plural, ABS(phrase->n))
                      : _(wording->words);
  GString *text = g_string_new(NULL);
  while (*p != '\0') {
    const char *end = *p == '{' ? strchr(p, '}') : NULL;
    g_autofree char *key = end != NULL ? g_strndup(p + 1, end - p - 1) : NULL;
    g_autofree char *value = key != NULL ? value_of(phrase, key, scale) : NULL;
    if (value != NULL) {
      g_string_append(text, value);
      p = end + 1;
    } else {
      g_string_append_c(text, *p++);
    }
  }
  return g_string_free(text, FALSE);
}

char *vd_phrases_to_text(const GPtrArray *phrases, VdScale scale)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < phrases->len; i++) {
    g_autofree char *sentence = vd_phrase_to_text(phrases->pdata[i], scale);
    vd_text_append(text, " ", sentence);
  }
  return g_string_free(text, FALSE);
}

void vd_phrases_add(GPtrArray *phrases, const VdPhrase *phrase)
{
  g_ptr_array_add(phrases, vd_value_branch(&vd_phrase_shape, phrase));
}
