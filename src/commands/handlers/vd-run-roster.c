#include "commands/handlers/vd-common-params.h"
#include "commands/handlers/vd-run-settings.h"
#include "commands/handlers/vd-run-sides.h"

#include "commands/handlers/vd-run-define.h"
#include "commands/roster/vd-put-piece.h"
#include "view/vd-sketch.h"

static void title_piece(VdAct *act, int id, gboolean added)
{
  const VdPiece *piece = vd_game_piece(act->game, id);
  const char *name = piece->unit->name != NULL ? piece->unit->name : vd_act_secret(act, piece);
  vd_act_title(act, added ? VD_WORDS(DID_ADD, .name = name) : VD_WORDS(DID_EDIT, .name = name));
}

static gboolean put_one(VdAct *act, const VdPiece *piece, GError **error)
{
  const int id = vd_put_piece(act, piece, error);
  if (id == 0)
    return FALSE;
  title_piece(act, id, piece->id == 0);
  return TRUE;
}

/*
 * Keeps the components that there are, in order, and makes up or drops the rest. Sub-units and
 * batteries that were only counted are never dropped: those that the waves leave over stand behind.
 */
static gboolean set_waves(VdUnit *unit, const char *text, GError **error)
{
  g_auto(GStrv) counts = g_strsplit(text, ",", -1);
  if (unit->kind != VD_KIND_CARD)
    return vd_refuse(error, _("Only a card has waves."));
  if (g_strv_length(counts) > VD_MAX_WAVES)
    return vd_refuse(error, _("A card has at most %d waves."), VD_MAX_WAVES);

  const gboolean counted = unit->components->len == 0;
  guint total = 0;
  int wave = 1;
  for (; counts[wave - 1] != NULL; wave++) {
    int count = 0;
    if (!vd_text_to_int(counts[wave - 1], 0, VD_MAX_COMPONENTS, &count, error)) {
      g_prefix_error(error, "waves: ");
      return FALSE;
    }
    for (int i = 0; i < count; i++, total++) {
      g_autofree char *name = g_strdup_printf("%u", total + 1);
      if (total == unit->components->len)
        vd_sketch_add_component(unit, name, unit->arm, wave);
      ((VdComponent *)unit->components->pdata[total])->wave = wave;
    }
  }
  g_ptr_array_set_size(unit->components, (int)total);
  if (counted && total > 0)
    vd_unit_draw_counted(unit, MIN(wave, VD_MAX_WAVES), 1);
  vd_sketch_arrange(unit);
  return TRUE;
}

static gboolean set_player(const VdAct *act, VdPiece *piece, GError **error)
{
  const char *name = vd_act_text(act, "player");
  VdWho who = {piece->side, name != NULL ? 0 : piece->player};
  if (!vd_text_is_empty(name) && !vd_lookup_who(act->game, name, &who, error))
    return FALSE;
  piece->player = who.player;
  return who.side == piece->side || vd_refuse(error, _("%s plays for another side."), name);
}

/* C6: a part of a story that is typed in stays, even if it was that already. */
static void keep_typed_parts(const VdAct *act, VdUnit *unit)
{
  static const struct {
    const char *param;
    int parts;
  } TYPED[] = {
      {"arm", VD_STORY_ARM},
      {"player", VD_STORY_PLAYER},
      {"arrives", VD_STORY_ARRIVES},
      {"frontage", VD_STORY_FRONTAGE},
      {"depth", VD_STORY_FRONTAGE},
      {"nationality", VD_STORY_NATIONALITY},
      {"superior", VD_STORY_SUPERIOR},
      {"quality", VD_STORY_QUALITY},
      {"men", VD_STORY_MEN},
      {"subunits", VD_STORY_SUBUNITS},
      {"batteries", VD_STORY_BATTERIES},
      {"waves", VD_STORY_SUBUNITS | VD_STORY_BATTERIES},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(TYPED); i++)
    if (vd_act_has(act, TYPED[i].param))
      unit->invented &= ~TYPED[i].parts;
}

static gboolean read_piece(const VdAct *act, VdPiece *piece, GError **error)
{
  VdUnit *unit = piece->unit;
  unit->kind = (VdKind)vd_act_int(act, "as", (int)unit->kind);
  if (!vd_act_fields(act, unit, error) || !set_player(act, piece, error))
    return FALSE;
  if (unit->real && (vd_act_has(act, "frontage") || vd_act_has(act, "depth")))
    return vd_refuse(error, _("A real card’s frontage and depth come from its sketch."));
  keep_typed_parts(act, unit);
  if (vd_act_has(act, "arm") && !vd_act_has(act, "mobility") && unit->arm == VD_ARM_VEHICLES &&
      unit->mobility == VD_MOBILITY_FOOT)
    unit->mobility = VD_MOBILITY_TRACKED;
  return !vd_act_has(act, "waves") || set_waves(unit, vd_act_text(act, "waves"), error);
}

#define UNIT_PARAMS                                                                                \
  {"arm", 0, "ARM", N_("infantry, cavalry, artillery or vehicles")},                               \
      {"superior", 0, "TEXT", N_("The formation above it")},                                       \
      {"commander", 0, "TEXT", N_("Its commander")},                                               \
      {"player", 0, "NAME", N_("The player who owns it")},                                         \
      {"nationality", 0, "TEXT", N_("As its flags show; its side’s name if left out")},            \
      {"arrives", 0, "TURN", N_("The turn on which it arrives")},                                  \
      {"notes", 0, "TEXT", N_("Notes for its owner")},                                             \
      {"waves", 0, "4,3,2", N_("A card’s units in each wave")},                                    \
      {"subunits", 0, "N", N_("Sub-units, of a card with no waves")},                              \
      {"batteries", 0, "N", N_("Attached batteries, of a card with no waves")},                    \
      {"men", 0, "N", N_("Its strength")}, {"stands", 0, "N", N_("A hidden element’s stands")},    \
      {"frontage", 0, "YARDS", N_("A dummy card’s frontage")},                                     \
      {"depth", 0, "YARDS", N_("A dummy card’s depth")},                                           \
      {"quality", 0, "QUALITY", N_("green, regular or veteran")},                                  \
      {"mobility", 0, "MOBILITY", N_("foot, tracked or wheeled")},                                 \
      {"area", 0, "NAME", N_("Where a hidden element is")},                                        \
      {"dug-in", VD_PARAM_SWITCH, NULL, N_("It is dug in")},                                       \
      {"camouflaged", VD_PARAM_SWITCH, NULL, N_("It starts in a camouflaged position")},           \
      {"cutters", VD_PARAM_SWITCH, NULL, N_("It has hedgerow cutters")},                           \
      {"scout", VD_PARAM_SWITCH, NULL, N_("The marker is a scout or an outpost")},                 \
  {                                                                                                \
    "blank-sketch", VD_PARAM_SWITCH, NULL, N_("Print the sketch empty, for a pencil")              \
  }

static gboolean run_add(VdAct *act, GError **error)
{
  const VdSide *side = vd_act_side(act, "side");
  g_autoptr(VdPiece) piece = vd_piece_new();
  piece->side = side->id;
  piece->unit = vd_unit_new();
  piece->unit->real = !vd_act_flag(act, "dummy");
  /* A dummy that is added by hand is wanted on the table now. */
  if (vd_act_int(act, "as", 0) == VD_KIND_CARD)
    piece->unit->invented = VD_STORY_WHOLE & ~VD_STORY_ARRIVES;
  return read_piece(act, piece, error) && put_one(act, piece, error);
}

const VdCommand vd_command_add = {
    "add",
    run_add,
    0,
    N_("Add a piece"),
    VD_PARAMS({"side", VD_ARGUMENT, "SIDE", N_("The side"), VD_ARG_SIDE},
              {"name", VD_ARGUMENT, "NAME", N_("The unit’s name")},
              {"as", VD_PARAM_REQUIRED, "KIND", N_("card, marker or hidden"), VD_ARG_TERM,
               .terms = vd_kinds},
              VD_SWITCH("dummy", N_("It is a dummy"), ), UNIT_PARAMS),
};

/* Losses and digging change what a scout can find, so in play the log says what was changed. */
static void note_element(VdAct *act, const VdUnit *before, const VdPiece *piece)
{
  const VdUnit *unit = piece->unit;
  if (!act->game->playing || unit->kind != VD_KIND_HIDDEN)
    return;
  if (unit->stands != before->stands)
    vd_act_note(act, piece, VD_WORDS(STANDS_NOW, .name = unit->name, .n = unit->stands));
  if (unit->dug_in && !before->dug_in)
    vd_act_note(act, piece, VD_WORDS(DIGS_IN, .name = unit->name));
}

static gboolean run_edit(VdAct *act, GError **error)
{
  const VdPiece *old = vd_act_piece(act, "piece");
  g_autoptr(VdPiece) piece = vd_piece_copy(old);
  g_autoptr(VdUnit) before = vd_unit_copy(old->unit);
  if (!read_piece(act, piece, error) || !put_one(act, piece, error))
    return FALSE;
  note_element(act, before, piece);
  return TRUE;
}

const VdCommand vd_command_edit = {
    "edit",
    run_edit,
    0,
    N_("Change a piece"),
    VD_PARAMS(VD_SUBJECT(0, ), {"name", 0, "NAME", N_("Its new name")},
              {"as", 0, "KIND", N_("card, marker or hidden"), VD_ARG_TERM, .terms = vd_kinds},
              UNIT_PARAMS),
};

/* `Scouts`, `Scouts 2`, `Scouts 3`: a copy can then be told from its original by name. */
static char *name_copy(const VdGame *game, const VdPiece *original)
{
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  VD_EACH (const VdPiece, piece, game->pieces)
    if (piece->side == original->side && piece->unit->name != NULL)
      g_hash_table_add(taken, piece->unit->name);
  g_autofree char *stem = g_strdup(original->unit->name);
  char *space = strrchr(stem, ' ');
  int number = 1;
  if (space != NULL && vd_text_to_int(space + 1, 1, VD_MAX_COUNT, &number, NULL))
    *space = '\0';
  for (;;) {
    g_autofree char *name = g_strdup_printf("%s %d", stem, ++number);
    if (!g_hash_table_contains(taken, name))
      return g_steal_pointer(&name);
  }
}

static gboolean run_duplicate(VdAct *act, GError **error)
{
  const VdPiece *original = vd_act_piece(act, "piece");
  g_autoptr(VdPiece) piece = vd_piece_copy(original);
  piece->id = 0;
  if (piece->unit->name != NULL)
    vd_text_set(&piece->unit->name, vd_act_keep(act, name_copy(act->game, original)));
  return put_one(act, piece, error);
}

const VdCommand vd_command_duplicate = {
    "duplicate", run_duplicate, 0, N_("Add a copy of a piece"), VD_PARAMS(VD_SUBJECT(0, )),
};

static gboolean run_remove(VdAct *act, GError **error)
{
  for (guint i = 0; vd_act_get_nth(act, "piece", i) != NULL; i++) {
    const VdPiece *piece = vd_game_piece(act->game, vd_act_get_nth(act, "piece", i)->piece);
    if (piece == NULL)
      return vd_refuse(error, _("A piece is named twice."));
    vd_act_title(act, i == 0 ? VD_WORDS(DID_REMOVE, .name = vd_act_secret(act, piece))
                             : VD_WORDS(DID_REMOVE_MANY, .n = (int)i + 1));
    vd_act_emit(act, VD_FACT(DROP_PIECE, .piece = piece->id));
  }
  return TRUE;
}

const VdCommand vd_command_remove = {
    "remove",
    run_remove,
    0,
    N_("Take pieces off the roster"),
    VD_PARAMS(VD_SUBJECT(VD_PARAM_REPEATED, )),
};

typedef struct {
  int given_ids[VD_MAX_SIDES]; /* The negative ids of new sides, by their place in the game. */
  int added;
} Batch;

static gboolean put_attached_side(VdAct *act, const VdSide *side, Batch *batch, GError **error)
{
  if (vd_step_put_side(act, side, error) == 0 || act->failure != NULL)
    return FALSE;
  if (side->id < 0)
    batch->given_ids[act->game->sides->len - 1] = side->id;
  return TRUE;
}

static gboolean put_attached_piece(VdAct *act, const VdPiece *given, Batch *batch, GError **error)
{
  VdPiece piece = *given;
  for (guint i = 0; piece.side < 0 && i < act->game->sides->len; i++)
    if (batch->given_ids[i] == piece.side)
      piece.side = ((const VdSide *)act->game->sides->pdata[i])->id;
  if (piece.unit == NULL || vd_game_side(act->game, piece.side) == NULL)
    return vd_refuse(error, _("There is no side with the id %d."), piece.side);

  const int id = vd_put_piece(act, &piece, error);
  if (id == 0)
    return FALSE;
  batch->added += piece.id <= 0;
  title_piece(act, id, piece.id <= 0);
  return TRUE;
}

static gboolean run_put(VdAct *act, GError **error)
{
  const GPtrArray *values = act->request->attached;
  g_autofree char *source = NULL;
  Batch batch = {0};
  if (!vd_text_set_clean(&source, vd_act_text(act, "source"), FALSE, error))
    return FALSE;

  for (guint i = 0; i < values->len; i++) {
    gconstpointer value = values->pdata[i];
    const VdShape *shape = vd_value_shape(value);
    if ((shape == &vd_side_shape && !put_attached_side(act, value, &batch, error)) ||
        (shape == &vd_piece_shape && !put_attached_piece(act, value, &batch, error)) ||
        (shape == &vd_table_shape && !vd_step_put_table(act, value, error)) ||
        (shape == &vd_own_table_shape &&
         !vd_step_put_own_table(act, ((const VdOwnTable *)value)->name, value, error)))
      return FALSE;
  }
  if (vd_record_find(act->record, VD_EVENT_OWN_TABLE) != NULL &&
      !vd_own_tables_check(act->game->own_tables, error))
    return FALSE;
  if (batch.added > 1)
    vd_act_note(act, NULL, VD_WORDS(ADDED, .n = batch.added));
  if (source != NULL)
    vd_act_title(act, VD_WORDS(DID_IMPORT, .text = source));
  else if (values->len > 1)
    vd_act_title(act, VD_WORDS(DID_PUT, ));
  return TRUE;
}

const VdCommand vd_command_put = {
    "put",
    run_put,
    VD_COMMAND_INTERNAL,
    N_("Add or replace whole sides, pieces and tables"),
    VD_PARAMS({"source", 0, "NAME", N_("The file that they were imported from")}),
};
