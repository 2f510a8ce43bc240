#include "rules/vd-modifier.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

const VdTerm vd_whens[] = {{"ticked", N_("When ticked")},
                           {"concealed", N_("When the piece is concealed")},
                           {"blocked", N_("When the view is blocked")},
                           {"night", N_("At night")},
                           {NULL}};

static const VdField FIELDS[] = {
    VD_FIELD("name", TEXT, VdModifier, name, 0),
    VD_FIELD("value", INT, VdModifier, value, VD_FIELD_REQUIRED, -VD_MAX_MODIFIER, VD_MAX_MODIFIER),
    VD_FIELD("when", TERM, VdModifier, when, 0, .terms = vd_whens),
    {NULL},
};
const VdShape vd_modifier_shape = {"modifier", sizeof(VdModifier), FIELDS};

static gboolean match(const char *pattern, const char *text, GMatchInfo **found)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_clear_pointer(found, g_match_info_unref);
  return g_regex_match(regex, text, 0, found);
}

VdModifier *vd_modifier_parse(const char *text, GError **error)
{
  g_autofree char *clean = NULL;
  if (!vd_text_set_clean(&clean, text, FALSE, error))
    return NULL;
  text = vd_text_or_empty(clean);
  g_autoptr(GMatchInfo) found = NULL;
  if (!match("^(?<name>.*)= *(?<sign>[-+−–]?) *(?<size>[0-9]+)(, *(?<when>[a-z]+))?$", text,
             &found) &&
      !match("^(?<sign>[-+−–]) *(?<size>[0-9]+)($|[ ,:]+(for )?(?<name>.*))", text, &found) &&
      !match("^(?<name>.*?)[ :]*(?<![^ :])(?<sign>[-+−–])(?<size>[0-9]+)$", text, &found)) {
    vd_refuse(error, _("“%s” is not a modifier with its reason, such as “-2 smoke” or “Smoke=-2”."),
              text);
    return NULL;
  }
  g_autofree char *name = g_match_info_fetch_named(found, "name");
  g_autofree char *sign = g_match_info_fetch_named(found, "sign");
  g_autofree char *size = g_match_info_fetch_named(found, "size");
  g_autofree char *when = g_match_info_fetch_named(found, "when");
  g_autofree char *number = g_strconcat(sign[0] == '\0' || sign[0] == '+' ? "" : "-", size, NULL);
  g_autoptr(VdModifier) modifier = vd_modifier_new();
  int moment = VD_WHEN_TICKED;
  if (!vd_text_to_int(number, -VD_MAX_MODIFIER, VD_MAX_MODIFIER, &modifier->value, error) ||
      !vd_text_set_clean(&modifier->name, name, FALSE, error) ||
      (!vd_text_is_empty(when) && !vd_term_parse(vd_whens, when, &moment, error)))
    return NULL;
  modifier->when = (VdWhen)moment;
  return g_steal_pointer(&modifier);
}

gboolean vd_modifier_is_signed(const char *word)
{
  if (word[0] != '+' && word[0] != '-' && !g_str_has_prefix(word, "−"))
    return FALSE;
  const char *digits = g_utf8_next_char(word);
  return digits[0] != '\0' && digits[strspn(digits, "0123456789")] == '\0';
}

char *vd_modifier_describe(const VdModifier *modifier)
{
  GString *text = g_string_new(modifier->name);
  vd_text_add(text, " ", "%s%d", modifier->value < 0 ? "−" : "+", ABS(modifier->value));
  return g_string_free(text, FALSE);
}

int vd_modifiers_sum(const GPtrArray *modifiers)
{
  int sum = 0;
  for (guint i = 0; modifiers != NULL && i < modifiers->len; i++)
    sum += ((const VdModifier *)modifiers->pdata[i])->value;
  return sum;
}
