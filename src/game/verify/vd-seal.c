#include "game/verify/vd-seal.h"

#include "base/vd-error.h"
#include "base/vd-field.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

enum { DIGITS = 24, GROUP = 4 };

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

char *vd_seal_text(const VdGame *game)
{
  GString *text = g_string_new("vedette seal 1\n");
  g_string_append_printf(text, "seed %s\n", game->seed);
  for (guint i = 0; i < game->pieces->len; i++) {
    const VdPiece *piece = game->pieces->pdata[i];
    const VdUnit *unit = piece->unit;
    g_string_append_printf(text, "%d %d %s %d %s%s%s\n", piece->id, piece->side,
                           vd_kinds[unit->kind].code, piece->number, unit->real ? "real" : "dummy",
                           unit->name != NULL ? " " : "", vd_text_or_empty(unit->name));
    add_unit(text, unit);
  }
  return g_string_free(text, FALSE);
}

static char *group_digits(const char *digits)
{
  GString *code = g_string_new(NULL);
  for (int i = 0; i < DIGITS; i++) {
    if (i > 0 && i % GROUP == 0)
      g_string_append_c(code, '-');
    g_string_append_c(code, g_ascii_toupper(digits[i]));
  }
  return g_string_free(code, FALSE);
}

char *vd_seal_code(const VdGame *game)
{
  g_autofree char *text = vd_seal_text(game);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  return group_digits(digest);
}

char *vd_seal_parse(const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid(vd_text_or_empty(text), -1);
  g_autoptr(GString) digits = g_string_new(NULL);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar letter = g_unichar_toupper(g_utf8_get_char(at));
    if (!g_unichar_isspace(letter) && g_unichar_type(letter) != G_UNICODE_DASH_PUNCTUATION)
      g_string_append_unichar(digits, letter);
  }
  g_strdelimit(g_strdelimit(digits->str, "O", '0'), "IL", '1');
  if (digits->len != DIGITS || strspn(digits->str, "0123456789ABCDEF") != DIGITS) {
    vd_refuse(error, _("“%s” is no seal. A seal has six groups of four, from 0 to 9 and A to F."),
              valid);
    return NULL;
  }
  return group_digits(digits->str);
}
