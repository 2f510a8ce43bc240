#include "game/verify/vd-seal.h"

#include "base/vd-error.h"
#include "base/vd-field.h"
#include "base/vd-text.h"
#include "game/history/vd-chain.h"

#include <glib/gi18n.h>

enum { DIGITS = 24 };

/* As the file has them: a field that a later release adds is unset, and leaves old seals alone. */
static void add_attributes(GString *text, gconstpointer value, const char *indent,
                           const char *const *left_out)
{
  for (const VdField *field = vd_value_shape(value)->fields; field->name != NULL; field++) {
    if (!vd_field_is_scalar(field) || g_strv_contains(left_out, field->name) ||
        (vd_field_is_unset(field, value) && !(field->flags & VD_FIELD_ALWAYS)))
      continue;
    g_autofree char *spelled = vd_field_get(field, value);
    g_string_append_printf(text, "%s%s=%s\n", indent, field->name, spelled);
  }
}

static void add_unit(GString *text, const VdUnit *unit)
{
  add_attributes(text, unit, " ", (const char *const[]){"name", "kind", "real", "notes", NULL});
  for (guint i = 0; i < unit->components->len; i++)
    add_attributes(text, unit->components->pdata[i], "  ", (const char *const[]){NULL});
}

static char *roster_text(const VdGame *game)
{
  GString *text = g_string_new("vedette seal 1\n");
  g_string_append_printf(text, "seed %s\n", game->seed);
  VD_EACH (const VdPiece, piece, game->pieces) {
    const VdUnit *unit = piece->unit;
    g_string_append_printf(text, "%d %d %s %d %s%s%s\n", piece->id, piece->side,
                           vd_kinds[unit->kind].code, piece->number, unit->real ? "real" : "dummy",
                           unit->name != NULL ? " " : "", vd_text_or_empty(unit->name));
    add_unit(text, unit);
  }
  return g_string_free(text, FALSE);
}

char *vd_seal_text(const VdGame *game, VdSealVersion version)
{
  if (version == VD_SEAL_ROSTER)
    return roster_text(game);
  GString *text = g_string_new("vedette seal 2\n");
  vd_chain_outline(text, game);
  return g_string_free(text, FALSE);
}

static char *code_of(const VdGame *game, VdSealVersion version)
{
  g_autofree char *text = vd_seal_text(game, version);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  return vd_chain_spell(digest, DIGITS);
}

char *vd_seal_code(const VdGame *game)
{
  return code_of(game, VD_SEAL_WHOLE);
}

VdSealVersion vd_seal_match(const VdGame *game, const char *code)
{
  for (VdSealVersion version = VD_SEAL_WHOLE; version != VD_SEAL_NONE; version--) {
    g_autofree char *found = code_of(game, version);
    if (g_str_equal(found, code))
      return version;
  }
  return VD_SEAL_NONE;
}

/* A new string of hexadecimal digits, or NULL if there is anything else. */
static char *read_digits(const char *text)
{
  g_autoptr(GString) digits = g_string_new(NULL);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar letter = g_unichar_toupper(g_utf8_get_char(at));
    if (!g_unichar_isspace(letter) && letter != ',' && letter != ';' &&
        g_unichar_type(letter) != G_UNICODE_DASH_PUNCTUATION)
      g_string_append_unichar(digits, letter);
  }
  g_strdelimit(g_strdelimit(digits->str, "O", '0'), "IL", '1');
  return strspn(digits->str, "0123456789ABCDEF") == digits->len ? g_strdup(digits->str) : NULL;
}

char *vd_seal_parse(const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid(vd_text_or_empty(text), -1);
  g_autofree char *digits = read_digits(valid);
  if (digits == NULL || strlen(digits) != DIGITS) {
    vd_refuse(error, _("“%s” is no seal. A seal has six groups of four, from 0 to 9 and A to F."),
              valid);
    return NULL;
  }
  return vd_chain_spell(digits, DIGITS);
}

GStrv vd_running_codes_parse(const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid(vd_text_or_empty(text), -1);
  g_autofree char *digits = read_digits(valid);
  if (digits == NULL || strlen(digits) % VD_RUNNING_CODE_DIGITS != 0) {
    vd_refuse(error,
              _("“%s” cannot be read as turn codes. Each has three groups of four, from 0 to 9 and "
                "A to F."),
              valid);
    return NULL;
  }
  const gsize count = strlen(digits) / VD_RUNNING_CODE_DIGITS;
  GStrv codes = g_new0(char *, count + 1);
  for (gsize i = 0; i < count; i++)
    codes[i] = vd_chain_spell(digits + i * VD_RUNNING_CODE_DIGITS, VD_RUNNING_CODE_DIGITS);
  return codes;
}
