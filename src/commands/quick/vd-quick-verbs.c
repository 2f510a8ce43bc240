#include "commands/quick/vd-quick-verbs.h"

#include "commands/vd-command.h"

#include <glib/gi18n.h>

#define BARE VD_SLOT_BARE
#define NEEDED (VD_SLOT_BARE | VD_SLOT_REQUIRED)
#define ENEMY VD_SLOT_ENEMY
#define PAIR VD_SLOT_PAIR

enum {
  CARD = 1 << VD_KIND_CARD,
  MARKER = 1 << VD_KIND_MARKER,
  ELEMENT = 1 << VD_KIND_HIDDEN,

  FIGURES = 1 << VD_STATE_FIGURES,
  UNPLACED = FIGURES - 1,
  ON_TABLE = UNPLACED | FIGURES,
  ANY_STATE = ON_TABLE | 1 << VD_STATE_REMOVED,
};

#define SLOT(param, type, ...)                                                                     \
  {                                                                                                \
    param, VD_SLOT_##type, __VA_ARGS__                                                             \
  }
#define SUBJECT SLOT("piece", PIECE, NEEDED, NULL, N_("Piece"))
#define OWN_DIE SLOT("die", DIE, 0, "die", N_("Your own die"), N_("your die: %s"))
#define RIDER SLOT("courier", COURIER, NEEDED, NULL, N_("Courier"))
#define DRAFT SLOT("scouting", REPORT, NEEDED, NULL, N_("Report"))
#define HOW_FAR(flags) SLOT("distance", DISTANCE, flags, "at", N_("Distance"), N_("at %s"))

static const VdSlot NONE[] = {{NULL}};
static const VdSlot PIECE_ALONE[] = {SUBJECT, {NULL}};
static const VdSlot COURIER_ALONE[] = {RIDER, {NULL}};
static const VdSlot REPORT_ALONE[] = {DRAFT, {NULL}};

static const VdSlot CONTACT[] = {
    SUBJECT,
    SLOT("concealed", SWITCH, 0, "concealed", N_("Concealed"), N_("concealed")),
    SLOT("with", PIECE, NEEDED | PAIR | ENEMY, "with", N_("Enemy marker"), N_("with %s")),
    HOW_FAR(NEEDED | PAIR),
    SLOT("blocked", SWITCH, PAIR, "blocked", N_("View blocked"), N_("view blocked")),
    SLOT("concealed", SWITCH, PAIR, "concealed", N_("Concealed"), N_("concealed")),
    {NULL},
};

static const VdSlot MOVED[] = {
    SLOT("piece", PIECE, BARE, NULL, N_("Piece")),
    SLOT("distance", DISTANCE, BARE, NULL, N_("Distance")),
    SLOT("next", SIDE, 0, "next", N_("Next to move"), N_("%s moves next")),
    {NULL},
};

static const VdSlot OUTPOST[] = {
    SUBJECT,
    SLOT("off", SWITCH, 0, "off", N_("No longer one"), N_("no longer one")),
    {NULL},
};

static const VdSlot SIGHT[] = {
    SUBJECT,
    HOW_FAR(NEEDED),
    SLOT("by", OBSERVER, BARE | ENEMY, "by", N_("Seen by"), N_("seen by %s")),
    SLOT("commander-distance", DISTANCE, BARE | VD_SLOT_IF_COURIERS, "ride", N_("Courier’s ride"),
         N_("the courier rides %s")),
    SLOT("blocked", SWITCH, 0, "blocked", N_("View blocked"), N_("view blocked")),
    SLOT("cover-edge", SWITCH, VD_SLOT_IF_GUNS, "edge", N_("On cover’s edge"),
         N_("on the edge of cover")),
    SLOT("mutual", SWITCH, 0, "mutual", N_("Both ways"), N_("both ways")),
    SLOT("remark", TEXT, 0, "remark", N_("Speed and heading"), N_("“%s”")),
    {NULL},
};

static const VdSlot TICK[] = {
    SUBJECT,
    SLOT("count", NUMBER, BARE, NULL, N_("Ticks to add"), N_("add %s"), "1"),
    {NULL},
};

static const VdSlot UNTICK[] = {
    SUBJECT,
    SLOT("count", NUMBER, BARE | VD_SLOT_NEGATED, NULL, N_("Ticks to take off"), N_("take off %s"),
         "1"),
    {NULL},
};

static const VdSlot COUNTER[] = {
    SUBJECT,
    SLOT("off", SWITCH, 0, "off", N_("Card goes back"), N_("the card goes back")),
    {NULL},
};

static const VdSlot HITS[] = {
    SUBJECT,
    SLOT("hits", HITS, NEEDED, NULL, N_("Hits of each unit")),
    {NULL},
};

static const VdSlot OVERLAP[] = {
    SUBJECT,
    SLOT("with", PIECE, NEEDED | VD_SLOT_PLACED, "with", N_("Neighbour"), N_("with %s")),
    {NULL},
};

static const VdSlot REDEPLOY[] = {
    SUBJECT,
    SLOT("override", SWITCH, 0, "override", N_("Cut the halt short"), N_("its halt cut short")),
    {NULL},
};

static const VdSlot COURIER[] = {
    SLOT("to", WHO, NEEDED, "to", N_("To"), N_("to %s")),
    SLOT("distance", DISTANCE, NEEDED, NULL, N_("Whole ride")),
    SLOT("from", WHO, 0, "from", N_("From"), N_("from %s")),
    SLOT("text", TEXT, BARE, "text", N_("Message, unless it is on paper"), N_("“%s”")),
    {NULL},
};

static const VdSlot DELAY[] = {
    RIDER,
    SLOT("delay", NUMBER, BARE, "by", N_("Turns"), N_("turns: %s"), "1"),
    {NULL},
};

static const VdSlot HASTEN[] = {
    RIDER,
    SLOT("delay", NUMBER, BARE | VD_SLOT_NEGATED, "by", N_("Turns"), N_("turns: %s"), "1"),
    {NULL},
};

static const VdSlot DUE[] = {
    RIDER,
    SLOT("due", NUMBER, NEEDED, "turn", N_("Due on turn"), N_("due on turn %s")),
    {NULL},
};

static const VdSlot SCOUT[] = {
    SUBJECT,
    SLOT("area", AREA, NEEDED, "area", N_("Area")),
    HOW_FAR(BARE),
    OWN_DIE,
    SLOT("blocked-by", PIECE, ENEMY | VD_SLOT_UNPLACED, "blocked", N_("Blocked by"),
         N_("blocked by %s")),
    SLOT("contents", WORDS, 0, "holds", N_("What is there"), N_("it holds %s"),
         .example = "4 infantry dug-in, 3 vehicles"),
    SLOT("route", SWITCH, 0, "route", N_("Find a route"), N_("for a route")),
    {NULL},
};

static const VdSlot REPORT[] = {
    DRAFT,
    SLOT("result", RESULT, BARE, "result", N_("Override the result"), N_("overridden: %s")),
    OWN_DIE,
    SLOT("reroll", SWITCH, 0, "reroll", N_("Roll again"), N_("rolled again")),
    SLOT("story", WORDS, BARE, "story", N_("Troops to report"), N_("to report %s"),
         .example = "5 infantry, 2 vehicles"),
    SLOT("text", TEXT, 0, "text", N_("Your own words instead"), N_("“%s”")),
    {NULL},
};

static const VdSlot MOVE[] = {
    SUBJECT,
    SLOT("terrain", TERRAIN, NEEDED, NULL, N_("Terrain")),
    SLOT("levels", NUMBER, BARE, "levels", N_("Levels of hill"), N_("levels: %s")),
    SLOT("obstacle", AREA, BARE, "through", N_("Obstacle’s name"), N_("through %s")),
    SLOT("track", SWITCH, 0, "track", N_("On a track"), N_("on a track")),
    SLOT("to", AREA, 0, "to", N_("Ends in area"), N_("into %s")),
    OWN_DIE,
    SLOT("speed", WORDS, 0, "speed", N_("Override speed"), N_("overridden: %s"),
         .example = "1/2, 3in"),
    {NULL},
};

static const VdSlot RELOCATE[] = {
    SUBJECT,
    SLOT("area", AREA, NEEDED, "to", N_("Area"), N_("into %s")),
    {NULL},
};

static const VdSlot HIDE[] = {
    SUBJECT,
    SLOT("area", AREA, BARE, "in", N_("Area"), N_("in %s")),
    {NULL},
};

static const VdSlot STANDS[] = {
    SUBJECT,
    SLOT("stands", NUMBER, NEEDED, NULL, N_("Stands")),
    {NULL},
};

static const VdSlot CORRECT[] = {
    SUBJECT,
    SLOT("ticks", NUMBER, BARE | VD_SLOT_IF_CARD, "ticks", N_("Right total of ticks"),
         N_("ticks in all: %s")),
    SLOT("state", STATE, BARE, "state", N_("Right state"), N_("state: %s")),
    {NULL},
};

static const VdSlot NOTE[] = {
    SLOT("text", TEXT, NEEDED, NULL, N_("Words for the log"), N_("“%s”")),
    {NULL},
};

static const VdSlot TELL[] = {
    SLOT("to", AUDIENCE, NEEDED, NULL, N_("To")),
    SLOT("text", TEXT, NEEDED, NULL, N_("Words to say"), N_("“%s”")),
    {NULL},
};

const VdVerb vd_verbs[] = {
    {"contact", NULL, "contact", NULL, N_("Contact"), "r7 b4 11 blocked", VD_VERB_MAIN, MARKER,
     ON_TABLE, CONTACT},
    {"moved", "pass", "marker-move", NULL, N_("Marker Move"), "r7 10", VD_VERB_MAIN, MARKER,
     UNPLACED, MOVED},
    {"outpost", NULL, "outpost", NULL, N_("Outpost"), "r7", 0, MARKER, UNPLACED, OUTPOST},
    {"sight", "see", "sight", NULL, N_("Sight"), "r7 900yd", VD_VERB_MAIN | VD_VERB_OF_ENEMY, CARD,
     UNPLACED, SIGHT},
    {"tick", "t", "tick", NULL, N_("Tick"), "r7 3", VD_VERB_MAIN | VD_VERB_OF_ENEMY, CARD, UNPLACED,
     TICK},
    {"untick", NULL, "tick", NULL, N_("Take Off Ticks"), "r7", VD_VERB_IN_ROW | VD_VERB_OF_ENEMY,
     CARD, UNPLACED, UNTICK},
    {"counter", NULL, "counter", NULL, N_("Counter"), "r7", 0, CARD, UNPLACED, COUNTER},
    {"scout", "s", "scout", NULL, N_("Scout"), "recon mill wood die 6",
     VD_VERB_MAIN | VD_VERB_ROLLS, ELEMENT, ON_TABLE, SCOUT},
    {"move", "m", "move", NULL, N_("Move"), "tanks dense woods die 5", VD_VERB_MAIN | VD_VERB_ROLLS,
     ELEMENT, ON_TABLE, MOVE},
    {"relocate", "go", "relocate", NULL, N_("Relocate"), "tanks mill wood", 0, ELEMENT, ON_TABLE,
     RELOCATE},
    {"hide", NULL, "hide", NULL, N_("Hide Again"), "tanks mill wood", 0, ELEMENT, FIGURES, HIDE},
    {"stands", NULL, "edit", NULL, N_("Stands Left"), "tanks 2", 0, ELEMENT, ON_TABLE, STANDS},
    {"dig", NULL, "edit", "dug-in", N_("Dig In"), "mortars", VD_VERB_IF_NOT_DUG_IN, ELEMENT,
     ON_TABLE, PIECE_ALONE},
    {"reveal", "place", "reveal", NULL, N_("Place Figures"), "r7", VD_VERB_MAIN | VD_VERB_IF_REAL,
     0, UNPLACED, PIECE_ALONE},
    {"hits", NULL, "hits", NULL, N_("Adjust Hits"), "r7 4,3,3/2,1", 0, CARD, FIGURES, HITS},
    {"overlap", NULL, "overlap", NULL, N_("Overlap"), "r7 r8", 0, CARD, FIGURES, OVERLAP},
    {"redeploy", "redeployed", "redeploy", NULL, N_("Redeployed"), "r7", VD_VERB_IF_CROWDED, CARD,
     FIGURES, REDEPLOY},
    {"correct", "fix", "correct", NULL, N_("Correct"), "r7 ticks 5", 0, 0, ANY_STATE, CORRECT},
    {"look", "find", "look", NULL, N_("Look Up"), "r7", VD_VERB_OF_ENEMY, 0, 0, PIECE_ALONE},
    {"courier", "send", "courier", NULL, N_("Courier"), "lee 3100yd hold the ridge", VD_VERB_MAIN,
     0, 0, COURIER},
    {"tell", "say", "note", NULL, N_("Tell"), "all it begins to rain", VD_VERB_MAIN, 0, 0, TELL},
    {"note", NULL, "note", NULL, N_("Note"), "the bridge is down", VD_VERB_MAIN, 0, 0, NOTE},
    {"delay", NULL, "courier-change", NULL, N_("Delay Courier"), "lee 2", 0, 0, 0, DELAY},
    {"hasten", NULL, "courier-change", NULL, N_("Hasten Courier"), "lee", 0, 0, 0, HASTEN},
    {"due", NULL, "courier-change", NULL, N_("Set Courier’s Turn"), "lee 6", 0, 0, 0, DUE},
    {"deliver", NULL, "courier-change", "deliver", N_("Deliver Now"), "lee", 0, 0, 0,
     COURIER_ALONE},
    {"lose", NULL, "courier-change", "lose", N_("Lose Courier"), "lee", 0, 0, 0, COURIER_ALONE},
    {"report", NULL, "report", NULL, N_("Change Report"), "recon 5 infantry", 0, ELEMENT, 0,
     REPORT},
    {"reroll", NULL, "report", "reroll", N_("Roll Again"), "recon", 0, ELEMENT, 0, REPORT_ALONE},
    {"next", "n", "next", NULL, N_("Next Turn"), NULL, 0, 0, 0, NONE},
    {"orders", "od", "orders-done", NULL, N_("Orders Done"), NULL, 0, CARD, 0, NONE},
    {"end", "round", "end-round", NULL, N_("End Round"), NULL, 0, ELEMENT, 0, NONE},
    {"deal", NULL, "deal", NULL, N_("Deal the Numbers"), NULL, 0, 0, 0, NONE},
    {"seal", NULL, "seal", NULL, N_("Seal the Game"), NULL, 0, 0, 0, NONE},
    {"undo", NULL, "undo", NULL, N_("Undo"), NULL, 0, 0, 0, NONE},
    {"redo", NULL, "redo", NULL, N_("Redo"), NULL, 0, 0, 0, NONE},
    {NULL},
};

const VdVerb *vd_verb_find(const char *word)
{
  for (const VdVerb *verb = vd_verbs; verb->word != NULL; verb++)
    if (g_str_equal(word, verb->word) || g_strcmp0(word, verb->alias) == 0)
      return verb;
  for (const VdVerb *verb = vd_verbs; verb->word != NULL; verb++)
    if (g_str_equal(word, verb->command))
      return verb;
  return NULL;
}

static char *format_inches(int inches, VdScale scale)
{
  return vd_distance_format_with_tape(vd_distance_of(inches, VD_INCHES), scale);
}

/* S2, S3 */
char *vd_verb_describe_rule(const VdVerb *verb, const VdGame *game)
{
  if (verb->slots != SCOUT)
    return NULL;
  const VdScale scale = vd_game_scale(game);
  g_autofree char *two = format_inches(2, scale);
  g_autofree char *four = format_inches(4, scale);
  g_autofree char *six = format_inches(6, scale);
  g_autofree char *range = vd_distance_format_with_tape(game->options->scout_range, scale);
  g_autofree char *near = vd_distance_format_with_tape(game->options->block_range, scale);
  return g_strdup_printf(_("In cover the target is %s wide by %s deep; in the open, %s by %s. Its "
                           "centre lies within %s. "
                           "The scout may not pass within %s of a known enemy, and a hidden one "
                           "that near may block it."),
                         four, two, six, four, range, near);
}

gboolean vd_verb_has_subject(const VdVerb *verb)
{
  return g_strcmp0(verb->slots[0].param, "piece") == 0;
}

static gboolean is_in_play(const VdVerb *verb, const VdGame *game)
{
  for (int kind = 0; kind < VD_N_KINDS; kind++)
    if ((verb->kinds & 1U << kind) && game->options->systems[kind])
      return TRUE;
  return verb->kinds == 0;
}

gboolean vd_verb_applies(const VdVerb *verb, const VdGame *game, const VdPiece *piece, int actor)
{
  const VdCommand *command = vd_command_find(verb->command);
  if (actor != 0 && command != NULL && (command->flags & VD_COMMAND_UMPIRE))
    return FALSE;
  if (piece == NULL || !vd_verb_has_subject(verb))
    return is_in_play(verb, game);

  if (actor != 0 && piece->side != actor && !(verb->flags & VD_VERB_OF_ENEMY))
    return FALSE;
  if (verb->kinds != 0 && !(verb->kinds & 1U << piece->unit->kind))
    return FALSE;
  if (verb->states != 0 &&
      (!(verb->states & 1U << piece->state) || piece->unit->arrives > game->turn))
    return FALSE;
  /* Placing a dummy card removes it, but a dummy marker cannot be revealed. */
  if ((verb->flags & VD_VERB_IF_REAL) && !piece->unit->real && piece->unit->kind != VD_KIND_CARD)
    return FALSE;
  if ((verb->flags & VD_VERB_IF_NOT_DUG_IN) && piece->unit->dug_in)
    return FALSE;
  return !(verb->flags & VD_VERB_IF_CROWDED) || piece->crowded_by != 0;
}

static gboolean is_for_umpire(const VdVerb *verb, const VdSlot *slot)
{
  /* Only the umpire knows which hidden enemy could block a scout. */
  if (g_str_equal(slot->param, "blocked-by"))
    return TRUE;
  const VdCommand *command = vd_command_find(verb->command);
  for (const VdParam *param = command != NULL ? command->params : NULL;
       param != NULL && param->name != NULL; param++)
    if (g_str_equal(param->name, slot->param))
      return (param->flags & VD_PARAM_UMPIRE) != 0;
  return FALSE;
}

gboolean vd_slot_applies(const VdVerb *verb, const VdSlot *slot, const VdGame *game,
                         const VdPiece *piece, int actor)
{
  if (actor != 0 && is_for_umpire(verb, slot))
    return FALSE;
  if (slot->flags & VD_SLOT_IF_COURIERS)
    return game->options->sighting == VD_SIGHTING_COURIER;
  if (slot->flags & VD_SLOT_IF_CARD)
    return piece != NULL ? piece->unit->kind == VD_KIND_CARD : game->options->systems[VD_KIND_CARD];
  if ((slot->flags & VD_SLOT_IF_GUNS) && piece != NULL && (actor == 0 || piece->side == actor))
    return piece->unit->arm == VD_ARM_ARTILLERY;
  return TRUE;
}
