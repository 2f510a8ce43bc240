#include "commands/handlers/vd-steps.h"

#include "rules/vd-contact.h"

typedef struct {
  const VdPiece *piece;
  VdMarker marker;
  VdDistance distance; /* From the first marker. */
  gboolean blocked;
  VdState outcome;
} Party;

static Party party_of(const VdPiece *piece, gboolean concealed)
{
  return (Party){
      piece, {piece->unit->real, concealed, piece->unit->scout}, .outcome = piece->state};
}

static gboolean add_party(VdAct *act, GArray *parties, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "with");
  const VdPiece *first = g_array_index(parties, Party, 0).piece;
  if (piece->side == first->side)
    return vd_refuse(error, _("%s and %s are on the same side."), vd_act_public(act, first),
                     vd_act_public(act, piece));
  for (guint i = 1; i < parties->len; i++)
    if (g_array_index(parties, Party, i).piece->id == piece->id)
      return vd_refuse(error, _("%s is named twice."), vd_act_public(act, piece));
  if (!vd_act_has(act, "distance"))
    return vd_refuse(error, _("Measure the distance to %s."), vd_act_public(act, piece));

  Party party = party_of(piece, vd_act_flag(act, "with-concealed"));
  party.blocked = vd_act_flag(act, "blocked");
  party.distance = *vd_act_distance(act, "distance");
  g_array_append_val(parties, party);
  return TRUE;
}

static int compare_parties(gconstpointer a, gconstpointer b)
{
  const VdPiece *first = ((const Party *)a)->piece;
  const VdPiece *second = ((const Party *)b)->piece;
  return first->side != second->side ? first->side - second->side : first->number - second->number;
}

static void expose(VdAct *act, Party *party, const Party *by, VdDistance distance)
{
  const VdState state = vd_contact_result(act->game->options, party->marker, by->marker, distance);
  if (state <= party->outcome)
    return;
  party->outcome = state;
  const char *name = vd_act_public(act, party->piece);
  if (state == VD_STATE_DUST)
    vd_act_note(
        act, party->piece,
        VD_WORDS(BEYOND_FIGURE_RANGE, .name = name, .limit = act->game->options->figure_range));
  else if (state == VD_STATE_KNOWN_REAL && by->marker.real)
    vd_act_note(act, party->piece, VD_WORDS(CONCEALED, .name = name));
}

static gboolean rule_on_pair(VdAct *act, Party *first, Party *other)
{
  static const VdPhraseCode REASONS[] = {VD_PHRASE_CLOSE, VD_PHRASE_IN_SIGHT, VD_PHRASE_BLOCKED,
                                         VD_PHRASE_TOO_FAR, VD_PHRASE_TOO_DARK};
  VdDistance limit = {0};
  const VdDetection detection = vd_contact_detect(act->game->options, first->marker, other->marker,
                                                  other->distance, other->blocked, &limit);
  vd_act_note(act, other->piece,
              &(VdPhrase){REASONS[detection], vd_act_secret(act, other->piece),
                          .distance = other->distance, .limit = limit});
  if (detection > VD_DETECTED_IN_SIGHT)
    return FALSE;
  expose(act, first, other, other->distance);
  expose(act, other, first, other->distance);
  return TRUE;
}

static void announce(VdAct *act, const Party *party)
{
  const char *name = vd_act_public(act, party->piece);
  vd_act_emit(act, VD_FACT(STATE, .piece = party->piece->id, .state = party->outcome));
  if (party->outcome == VD_STATE_REMOVED)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(REMOVE, .name = name));
  else if (party->outcome == VD_STATE_KNOWN_REAL)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(IS_REAL, .name = name));
  else if (party->outcome == VD_STATE_DUST)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(RAISES_DUST, .name = name));
  else
    vd_act_say(act, VD_EVERYONE, VD_WORDS(PLACE, .name = name, .other = party->piece->unit->name));
}

/* Removals first, then the rest, each by number: the order in which they were typed is lost. */
static gboolean announce_all(VdAct *act, GArray *parties)
{
  gboolean any = FALSE;
  g_array_sort(parties, compare_parties);
  for (int removals = TRUE; removals >= FALSE; removals--) {
    for (guint i = 0; i < parties->len; i++) {
      const Party *party = &g_array_index(parties, Party, i);
      if ((party->outcome == VD_STATE_REMOVED) == removals &&
          party->outcome != vd_act_fresh(act, party->piece)->state) {
        announce(act, party);
        any = TRUE;
      }
    }
  }
  return any;
}

static gboolean run_contact(VdAct *act, GError **error)
{
  const VdPiece *piece = vd_act_piece(act, "piece");
  g_autoptr(GArray) parties = g_array_new(FALSE, FALSE, sizeof(Party));
  const Party first = party_of(piece, vd_act_flag(act, "concealed"));
  g_array_append_val(parties, first);
  do {
    if (!add_party(act, parties, error))
      return FALSE;
  } while (vd_act_next_part(act));

  vd_act_note(act, piece, VD_WORDS(SEEN_FROM, .name = vd_act_secret(act, piece)));
  g_autoptr(GString) others = g_string_new(NULL);
  gboolean detected = FALSE;
  for (guint i = 1; i < parties->len; i++) {
    Party *other = &g_array_index(parties, Party, i);
    detected |= rule_on_pair(act, &g_array_index(parties, Party, 0), other);
    if (others->len < 200)
      vd_text_append(others, ", ", vd_act_public(act, other->piece));
  }
  vd_act_title(act, VD_WORDS(DID_CONTACT, .name = vd_act_secret(act, piece), .other = others->str));

  const gboolean alternating = !act->game->figures_seen;
  if (!announce_all(act, parties))
    vd_act_say(act, VD_EVERYONE, detected ? VD_WORDS(NOTHING_NEW, ) : VD_WORDS(NOTHING_DETECTED, ));
  if (alternating && act->game->figures_seen)
    vd_act_say(act, VD_EVERYONE, VD_WORDS(ALTERNATION_ENDS, ));
  return TRUE;
}

const VdCommand vd_command_contact = {
    "contact",
    run_contact,
    VD_COMMAND_AT_TABLE,
    N_("Rule on a marker’s contact with enemy markers"),
    VD_PARAMS(
        VD_SUBJECT(VD_PARAM_PRESENT, .states = VD_IN_PLAY),
        VD_SWITCH("concealed", N_("The first marker is concealed"),
                  VD_ASKED(N_("Concealed"), "concealed", N_("concealed"))),
        {"with", VD_NEEDED | VD_SEVERAL | VD_PARAM_PARTNER | VD_PARAM_PRESENT | VD_PARAM_ENEMY,
         "PIECE[@DISTANCE][,blocked][,concealed]", N_("An enemy marker, and how far off it is"),
         VD_ARG_PIECE, VD_ASKED(N_("Enemy marker"), "with", N_("with %s")), .states = VD_IN_PLAY},
        {"distance", VD_PARAM_OF_PARTNER | VD_PARAM_BARE, .type = VD_ARG_DISTANCE,
         VD_ASKED(N_("Distance"), "at", N_("at %s"))},
        {"blocked", VD_PARAM_OF_PARTNER | VD_PARAM_SWITCH,
         VD_ASKED(N_("View blocked"), "blocked", N_("view blocked"))},
        {"with-concealed", VD_PARAM_OF_PARTNER | VD_PARAM_SWITCH,
         VD_ASKED(N_("Concealed"), "concealed", N_("concealed"))}),
    .kinds = VD_MARKERS,
    VD_VERBS({"contact", NULL, N_("Contact"), "r7 b4 11 blocked", VD_VERB_MAIN}),
};

void vd_step_say_mover(VdAct *act)
{
  const VdSide *mover = vd_game_mover(act->game);
  if (mover != NULL)
    vd_act_say(act, VD_EVERYONE,
               VD_WORDS(MOVES_NEXT, .name = mover->name, .limit = act->game->options->marker_move));
}

static gboolean check_move_length(const VdAct *act, GError **error)
{
  const VdDistance limit = act->game->options->marker_move;
  const VdDistance *distance = vd_act_distance(act, "distance");
  if (distance == NULL || vd_distance_within(*distance, limit, vd_game_scale(act->game)))
    return TRUE;
  g_autofree char *most = vd_distance_format_with_tape(limit, vd_game_scale(act->game));
  return vd_refuse(error, _("A marker moves at most %s."), most);
}

static gboolean move_once_a_turn(VdAct *act, const VdPiece *piece, GError **error)
{
  if (piece == NULL)
    return vd_refuse(error, _("The sides do not alternate now. Name the marker that moves."));
  const char *name = vd_act_public(act, piece);
  if (piece->moved_turn == act->game->turn)
    return vd_refuse(error, _("%s has moved on this turn already (house: once a turn)."), name);
  vd_act_title(act, VD_WORDS(DID_MARKER_MOVE, .name = name));
  vd_act_emit(act, VD_FACT(MARKER_MOVE, .piece = piece->id, .side = piece->side));
  vd_act_say(act, vd_piece_owner(piece), VD_WORDS(HAS_MOVED, .name = name));
  return TRUE;
}

static gboolean run_marker_move(VdAct *act, GError **error)
{
  const VdSide *mover = vd_game_mover(act->game);
  const VdPiece *piece = vd_act_piece(act, "piece");
  if (!check_move_length(act, error))
    return FALSE;
  if (mover == NULL)
    return move_once_a_turn(act, piece, error);

  guint index = 0;
  g_ptr_array_find(act->game->sides, mover, &index);
  const VdSide *next = act->game->sides->pdata[(index + 1) % act->game->sides->len];
  if (vd_act_has(act, "next"))
    next = vd_act_side(act, "next");
  else if (piece != NULL && piece->side != mover->id)
    return vd_refuse(error, _("It is for %s to move a marker."), mover->name);

  vd_act_title(act, VD_WORDS(DID_MARKER_MOVE,
                             .name = piece != NULL ? vd_act_public(act, piece) : mover->name));
  vd_act_emit(act, VD_FACT(MARKER_MOVE, .side = next->id));
  vd_step_say_mover(act);
  return TRUE;
}

const VdCommand vd_command_marker_move = {
    "marker-move",
    run_marker_move,
    VD_COMMAND_AT_TABLE,
    N_("Note a marker’s move, and pass to the next side"),
    VD_PARAMS({"piece", VD_PARAM_POSITIONAL | VD_PARAM_BARE | VD_PARAM_PRESENT, "PIECE",
               N_("The marker; may be left out while the sides alternate"), VD_ARG_PIECE,
               VD_ASKED(N_("Piece"), NULL, NULL), .states = VD_UNPLACED},
              {"distance", VD_PARAM_BARE, "DISTANCE", N_("How far it moves"), VD_ARG_DISTANCE,
               VD_ASKED(N_("Distance"), NULL, NULL)},
              {"next", VD_PARAM_ENEMY, "SIDE", N_("Give the move to this side instead"),
               VD_ARG_SIDE, VD_ASKED(N_("Next to move"), "next", N_("%s moves next"))}),
    .kinds = VD_MARKERS,
    VD_VERBS({"moved", "pass", N_("Marker Move"), "r7 10", VD_VERB_MAIN}),
};

static gboolean run_outpost(VdAct *act, GError **error)
{
  const VdPiece *old = vd_act_piece(act, "piece");
  const char *name = vd_act_public(act, old);
  const gboolean scout = !vd_act_flag(act, "off");
  vd_act_title(act, VD_WORDS(DID_OUTPOST, .name = vd_act_secret(act, old)));
  vd_act_emit(act, VD_FACT(ROLE, .piece = old->id, .scout = scout));
  vd_act_say(act, vd_piece_owner(old),
             scout ? VD_WORDS(IS_SCOUT, .name = name, .limit = act->game->options->scout_bonus)
                   : VD_WORDS(IS_NO_SCOUT, .name = name));
  return TRUE;
}

const VdCommand vd_command_outpost = {
    "outpost",
    run_outpost,
    VD_COMMAND_AT_TABLE,
    N_("Halt a scout as an outpost, or send one out again"),
    VD_PARAMS(VD_SUBJECT(0, .states = VD_UNPLACED),
              VD_SWITCH("off", N_("It is no longer a scout or an outpost"),
                        VD_ASKED(N_("No longer one"), "off", N_("no longer one")))),
    .kinds = VD_MARKERS,
    VD_VERBS({"outpost", NULL, N_("Outpost"), "r7"}),
};
