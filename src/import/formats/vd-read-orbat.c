#include "import/formats/vd-read-orbat.h"

#include "base/vd-error.h"
#include "base/vd-text.h"
#include "import/vd-cell.h"
#include "import/vd-import-limits.h"
#include "import/vd-words.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

/* A level of command is an object in an array; a unit's own details take a few more. */
enum { MAX_NESTING = 2 * VD_IMPORT_MAX_LEVELS + 32, MAX_VALUES = 4000000 };

typedef struct {
  const char *code;
  int meaning;
} Code;

/* APP-6(D) and MIL-STD-2525D: digits 9 and 10, and digits 11 onwards of a land unit. */
static const Code ECHELONS[] = {
    {"11", VD_RANK_PLATOON},  {"12", VD_RANK_PLATOON}, {"13", VD_RANK_PLATOON},
    {"14", VD_RANK_PLATOON},  {"15", VD_RANK_COMPANY}, {"16", VD_RANK_BATTALION},
    {"17", VD_RANK_REGIMENT}, {"18", VD_RANK_BRIGADE}, {"21", VD_RANK_DIVISION},
    {"22", VD_RANK_CORPS},    {"23", VD_RANK_ARMY},    {NULL, VD_RANK_UNKNOWN},
};
static const Code ENTITIES[] = {
    {"1204", VD_ARM_ARTILLERY}, {"1205", VD_ARM_VEHICLES}, {"1211", VD_ARM_INFANTRY},
    {"1213", VD_ARM_CAVALRY},   {"13", VD_ARM_ARTILLERY},  {"1206", VD_ARM_VEHICLES},
    {NULL, VD_UNSTATED},
};
/* Of equipment: small arms, then guns, mortars and launchers. */
static const Code EQUIPMENT[] = {
    {"1101", VD_ARM_INFANTRY}, {"1102", VD_ARM_INFANTRY}, {"1103", VD_ARM_INFANTRY},
    {"1104", VD_ARM_INFANTRY}, {"11", VD_ARM_ARTILLERY},  {NULL, VD_ARM_VEHICLES},
};
/* Digits 5 and 6: civilians, installations and single soldiers. Ships and aircraft are vehicles. */
static const Code SYMBOL_SETS[] = {
    {"11", VD_ARM_INFANTRY}, {"20", VD_ARM_INFANTRY}, {"27", VD_ARM_INFANTRY},
    {"00", VD_UNSTATED},     {NULL, VD_ARM_VEHICLES},
};

/* The older codes, in letters: the twelfth, and the fifth onwards. */
static const Code LETTER_ECHELONS[] = {
    {"A", VD_RANK_PLATOON},  {"B", VD_RANK_PLATOON}, {"C", VD_RANK_PLATOON},
    {"D", VD_RANK_PLATOON},  {"E", VD_RANK_COMPANY}, {"F", VD_RANK_BATTALION},
    {"G", VD_RANK_REGIMENT}, {"H", VD_RANK_BRIGADE}, {"I", VD_RANK_DIVISION},
    {"J", VD_RANK_CORPS},    {"K", VD_RANK_ARMY},    {NULL, VD_RANK_UNKNOWN},
};
static const Code LETTER_FUNCTIONS[] = {
    {"UCAA", VD_ARM_ARTILLERY}, {"UCA", VD_ARM_VEHICLES},  {"UCI", VD_ARM_INFANTRY},
    {"UCR", VD_ARM_CAVALRY},    {"UCF", VD_ARM_ARTILLERY}, {"UCD", VD_ARM_ARTILLERY},
    {"EWR", VD_ARM_INFANTRY},   {"EWZ", VD_ARM_INFANTRY},  {"EW", VD_ARM_ARTILLERY},
    {"EV", VD_ARM_VEHICLES},    {NULL, VD_UNSTATED},
};

static int decode(const Code *codes, const char *text)
{
  while (codes->code != NULL && !g_str_has_prefix(text, codes->code))
    codes++;
  return codes->meaning;
}

/* A custom symbol has a standard code within its own: "custom1:CODE:picture". */
static const char *find_standard_code(const char *code)
{
  const char *colon = strchr(code, ':');
  return colon != NULL ? colon + 1 : code;
}

static gboolean is_in_digits(const char *code)
{
  return strspn(code, "0123456789") >= 20;
}

static gboolean is_feint(const char *code)
{
  if (is_in_digits(code))
    return strchr("1357", code[7]) != NULL;
  return strcspn(code, ":") >= 12 && strchr("CDFG", code[10]) != NULL;
}

static void read_symbol(VdForce *unit, const char *code)
{
  if (is_in_digits(code)) {
    unit->rank = (VdRank)decode(ECHELONS, code + 8);
    if (g_str_has_prefix(code + 4, "10"))
      unit->arm = decode(ENTITIES, code + 10);
    else
      unit->arm = g_str_has_prefix(code + 4, "15") ? decode(EQUIPMENT, code + 10)
                                                   : decode(SYMBOL_SETS, code + 4);
  } else if (strcspn(code, ":") >= 12) {
    unit->rank = (VdRank)decode(LETTER_ECHELONS, code + 11);
    unit->arm = code[2] == 'G' ? decode(LETTER_FUNCTIONS, code + 4) : VD_ARM_VEHICLES;
  }
}

static JsonNode *get_member(JsonNode *node, const char *name)
{
  return JSON_NODE_HOLDS_OBJECT(node) ? json_object_get_member(json_node_get_object(node), name)
                                      : NULL;
}

static char *get_text(JsonNode *node, const char *name)
{
  JsonNode *member = get_member(node, name);
  if (member == NULL || !JSON_NODE_HOLDS_VALUE(member))
    return NULL;
  if (json_node_get_value_type(member) == G_TYPE_INT64)
    return g_strdup_printf("%" G_GINT64_FORMAT, json_node_get_int(member));
  g_autofree char *valid = g_utf8_make_valid(vd_text_or_empty(json_node_get_string(member)), -1);
  return vd_cell_clean(valid);
}

/* NULL, which has no items, if it is missing or anything else. */
static JsonArray *get_list(JsonNode *node, const char *name)
{
  JsonNode *member = get_member(node, name);
  return member != NULL && JSON_NODE_HOLDS_ARRAY(member) ? json_node_get_array(member) : NULL;
}

static guint count_items(JsonArray *list)
{
  return list != NULL ? json_array_get_length(list) : 0;
}

static int count_personnel(JsonNode *unit)
{
  JsonArray *kinds = get_list(unit, "personnel");
  int men = 0;
  for (guint i = 0; i < count_items(kinds); i++) {
    g_autofree char *text = get_text(json_array_get_element(kinds, i), "count");
    int count = 0;
    vd_cell_count(text, VD_IMPORT_MAX_MEN, &count);
    men = MIN(men + count, VD_IMPORT_MAX_MEN);
  }
  return men;
}

static gboolean read_units(VdOob *oob, VdForce *parent, JsonNode *holder, GError **error)
{
  JsonArray *units = get_list(holder, "subUnits");
  for (guint i = 0; i < count_items(units); i++) {
    JsonNode *node = json_array_get_element(units, i);
    g_autofree char *name = get_text(node, "name");
    g_autofree char *code = get_text(node, "sidc");
    if (name == NULL)
      name = get_text(node, "shortName");
    if (oob->all->len + oob->skipped->len > VD_IMPORT_MAX_ROWS + VD_IMPORT_HEADER_ROWS)
      return vd_oob_too_long(error);

    const char *symbol = find_standard_code(vd_text_or_empty(code));
    if (is_feint(symbol) || vd_words_name_a_dummy(name)) {
      vd_oob_skip(oob, 0, _("“%s” is a feint or a dummy. Allocate the dummies after importing."),
                  vd_text_or_empty(name));
      continue;
    }
    VdForce *unit = parent;
    if (name == NULL) {
      vd_oob_skip(oob, 0, _("A unit of “%s” has no name."), parent->name);
    } else {
      unit = vd_oob_add(oob, parent, name, 0);
      read_symbol(unit, symbol);
    }
    if (!read_units(oob, unit, node, error))
      return FALSE;
    /* A command's own personnel come on top of its units'. */
    const int own = unit != parent ? count_personnel(node) : 0;
    const int men = own > 0 ? own + vd_force_count_men(unit) : unit->men;
    unit->men = MIN(men, VD_IMPORT_MAX_MEN);
  }
  return TRUE;
}

/* A group only sorts a side's units in ORBAT Mapper's window, and is no command. */
static gboolean read_side(VdOob *oob, JsonNode *node, guint index, GError **error)
{
  g_autofree char *name = get_text(node, "name");
  if (name == NULL)
    name = g_strdup_printf(_("Side %u"), index + 1);
  VdForce *side = vd_oob_add(oob, oob->root, name, 0);
  side->rank = VD_RANK_SIDE;
  JsonArray *groups = get_list(node, "groups");
  for (guint i = 0; i < count_items(groups); i++)
    if (!read_units(oob, side, json_array_get_element(groups, i), error))
      return FALSE;
  return read_units(oob, side, node, error);
}

/* The parser calls itself for each bracket and keeps every value, with no limit to either. */
static gboolean check_size(const char *text, GError **error)
{
  int depth = 0;
  int values = 0;
  int line = 1;
  char quote = '\0';
  for (const char *p = text; *p != '\0'; p++) {
    line += *p == '\n';
    if (quote != '\0') {
      if (*p == '\\' && quote == '"' && p[1] != '\0')
        p++;
      else if (*p == quote)
        quote = '\0';
    } else if (*p == '"' || *p == '\'') {
      quote = *p;
    } else if (*p == '/' || *p == '#') {
      return vd_fail(error, VD_ERROR_DAMAGED, _("Line %d: JSON may not have comments."), line);
    } else if ((*p == '[' || *p == '{') && ++depth > MAX_NESTING) {
      return vd_oob_too_deep(line, error);
    } else if (*p == ']' || *p == '}') {
      depth--;
    } else if (*p == ',' && ++values > MAX_VALUES) {
      return vd_oob_too_long(error);
    }
  }
  return TRUE;
}

gboolean vd_read_orbat(VdOob *oob, const char *text, GError **error)
{
  if (!check_size(text, error))
    return FALSE;
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) cause = NULL;
  if (!json_parser_load_from_data(parser, text, -1, &cause)) {
    g_autofree char *message = g_utf8_make_valid(cause->message, -1);
    return vd_fail(error, VD_ERROR_DAMAGED, _("The JSON is damaged at line %s"),
                   message + (g_str_has_prefix(message, "<data>:") ? strlen("<data>:") : 0));
  }
  JsonNode *root = json_parser_get_root(parser);
  g_autofree char *type = root != NULL ? get_text(root, "type") : NULL;
  if (type != NULL && (strstr(type, "encrypted") != NULL || get_member(root, "ciphertext") != NULL))
    return vd_refuse(error, _("This is an encrypted export from ORBAT Mapper. Open it there, "
                              "download the scenario with no password, and import that."));
  if (root != NULL && get_member(root, "roster") != NULL)
    return vd_refuse(error, _("This is a roster from BattleScribe or New Recruit, which Vedette "
                              "does not read. Save it there as text, and import that."));
  JsonArray *sides = root != NULL ? get_list(root, "sides") : NULL;
  if (sides == NULL)
    return vd_refuse(
        error,
        _("This JSON has no list of sides, so it is not a scenario from ORBAT Mapper, the only "
          "JSON that Vedette reads. Put the order of battle in a spreadsheet or a text file."));
  if (count_items(sides) > VD_IMPORT_MAX_ROWS)
    return vd_oob_too_long(error);
  for (guint i = 0; i < count_items(sides); i++)
    if (!read_side(oob, json_array_get_element(sides, i), i, error))
      return FALSE;
  return TRUE;
}
