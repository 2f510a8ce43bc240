#include "access/vd-permissions.h"

#include "access/vd-trial.h"
#include "base/vd-error.h"
#include "base/vd-text.h"
#include "game/knowledge/vd-areas.h"
#include "game/knowledge/vd-known-game.h"

#include <glib/gi18n.h>

/* Who may, and when. */
typedef enum {
  SIDE_ONLY = 1 << VD_ACTOR_SIDE,
  ALWAYS = SIDE_ONLY | 1 << VD_ACTOR_PLAYER,
  TOGETHER = 1 << VD_ACTOR_ALL_SIDES,
  BEFORE_PLAY = 1 << 8,
  NO_UMPIRE = 1 << 12, /* Where there is an umpire, the map is his. */
  ROSTER_OPEN = SIDE_ONLY | BEFORE_PLAY,
} When;

/* Parameters are listed with spaces between them. One that is in no list is refused. */
typedef struct {
  const char *command;
  When when;
  const char *own;  /* Must name the actor's own piece or side. */
  const char *free; /* May have any value; `*` stands for all the rest. */
  const char *self; /* Are the actor, if they are left out. */
  const char *pair; /* Of these two, if both are given, one must be the actor's own. */
} Permission;

static const Permission PERMISSIONS[] = {
    {"set", TOGETHER, .free = "option"},
    {"reset", TOGETHER, .free = "name"},
    {"load-rules", TOGETHER},
    {"define", TOGETHER, .free = "*"},
    {"side", SIDE_ONLY, .free = "*"},
    {"player", SIDE_ONLY, "side", "*"},
    {"put", SIDE_ONLY | TOGETHER, .free = "source"},
    {"add", ROSTER_OPEN, "side", "*"},
    {"edit", ROSTER_OPEN, "piece", "*"},
    {"duplicate", ROSTER_OPEN, "piece"},
    {"remove", ROSTER_OPEN, "piece"},
    {"dummies", ROSTER_OPEN, "side", "as count hold"},
    {"deal", SIDE_ONLY, "side", "again", "side"},
    {"printed", SIDE_ONLY, "side", .self = "side"},
    {"number", ROSTER_OPEN, "piece", "number"},

    {"map", ROSTER_OPEN | TOGETHER | NO_UMPIRE, .free = "*"},
    {"ground", ROSTER_OPEN | TOGETHER | NO_UMPIRE, .free = "*"},
    {"position", ALWAYS | NO_UMPIRE, "piece commander", "at facing off"},
    {"plot", ALWAYS, "piece", "at facing off"},
    {"sweep", ALWAYS | NO_UMPIRE,
     .free = "piece concealed with distance blocked clear with-concealed only",
     .pair = "piece with"},
    {"contact", ALWAYS,
     .free = "piece concealed with distance blocked with-concealed column modifier",
     .pair = "piece with"},
    {"marker-move", ALWAYS, "piece", "distance"},
    {"outpost", ALWAYS, "piece", "off"},
    {"sight", ALWAYS,
     .free = "piece distance by commander-distance other-commander-distance blocked cover-edge "
             "mutual remark column modifier",
     .pair = "piece by"},
    {"tick", ALWAYS, .free = "piece count off"},
    {"detach", ALWAYS, "piece", "part dummy"},
    {"merge", ALWAYS, "piece into"},
    {"counter", ALWAYS, "piece", "off"},
    {"reveal", ALWAYS, "piece"},
    {"overlap", ALWAYS, "piece with"},
    {"redeploy", ALWAYS, "piece"},
    {"scout", ALWAYS, "piece", "area distance route"},
    {"block", ALWAYS, "piece", "scouting"},
    {"move", ALWAYS, "piece", "terrain levels obstacle track to"},
    {"relocate", ALWAYS, "piece", "area"},
    {"hide", ALWAYS, "piece", "area"},
    {"stands", ALWAYS, "piece", "stands"},
    {"dig", ALWAYS, "piece"},
    {"courier", ALWAYS, "from", "to distance text column modifier", "from"},
    {"dispatch", ALWAYS, "from", "to text distance id", "from"},
    {"orders", ALWAYS, "from", "text id", "from"},
    {"note", ALWAYS, "from", "to text", "from to"},
    {"roll", ALWAYS, .free = "what column modifier on distance to for", .self = "to"},
    {"next", ALWAYS, "side", .self = "side"},
    {"orders-done", ALWAYS},
    {"end-round", ALWAYS, "side", .self = "side"},
    {"seal", SIDE_ONLY},
    {"look", ALWAYS, .free = "piece"},
    {"undo", ALWAYS},
    {"redo", ALWAYS},
};

/* The umpire has every right. */
static const When RIGHTS[] = {
    [VD_RIGHT_SEE_ALL] = 0,
    [VD_RIGHT_ANY_SIDE] = 0,
    [VD_RIGHT_COPY_FILE] = TOGETHER,
    [VD_RIGHT_UNDO_ALL] = 0,
};

static gboolean includes(When when, VdActor actor)
{
  return (when & 1U << actor.kind) != 0;
}

gboolean vd_actor_has_right(VdActor actor, VdRight right)
{
  return actor.kind == VD_ACTOR_UMPIRE || includes(RIGHTS[right], actor);
}

static gboolean is_listed(const char *list, const char *name)
{
  g_auto(GStrv) names = g_strsplit(list != NULL ? list : "", " ", -1);
  return g_strv_contains((const char *const *)names, name);
}

static const char SYSTEMS[] = "cards markers scouting";

/* An umpire would see everything, and a refusal of the other options could reveal a roster. */
gboolean vd_actor_may_set(VdActor actor, const char *option)
{
  return actor.kind == VD_ACTOR_UMPIRE ||
         (includes(TOGETHER, actor) && !is_listed(SYSTEMS, option) &&
          !is_listed("umpire numbering", option));
}

static gboolean refuse_as_umpires(GError **error)
{
  return vd_refuse(error, _("Only an umpire can do that."));
}

static gboolean refuse_as_others(GError **error)
{
  return vd_refuse(error, _("Only its own side can do that."));
}

static gboolean refuse_in_play(GError **error)
{
  return vd_refuse(error, _("Without an umpire, the roster cannot change once play has begun."));
}

static gboolean refuse_alone(GError **error)
{
  return vd_refuse(error, _("Without an umpire, the settings change only if all sides agree. Ask "
                            "them on the hand-over screen."));
}

static const Permission *find_permission(const VdGame *game, VdActor actor, const char *command,
                                         GError **error)
{
  const Permission *found = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(PERMISSIONS); i++)
    if (g_str_equal(PERMISSIONS[i].command, command))
      found = &PERMISSIONS[i];

  if (found == NULL || ((found->when & NO_UMPIRE) && game->options->umpire))
    refuse_as_umpires(error);
  else if (found->when == TOGETHER && !includes(found->when, actor))
    refuse_alone(error);
  else if (!includes(found->when, actor) && actor.kind == VD_ACTOR_PLAYER)
    vd_refuse(error, _("Only a whole side can do that."));
  else if (!includes(found->when, actor))
    vd_refuse(error, _("Only its own side can do that. Hand the laptop over."));
  else if ((found->when & BEFORE_PLAY) && game->playing)
    refuse_in_play(error);
  else
    return found;
  return NULL;
}

/* `owner` is that of the piece or side that is named; everyone, if there is none. */
static gboolean allows_param(const Permission *permission, VdActor actor, const char *name,
                             VdWho owner, GError **error)
{
  if (is_listed(permission->own, name))
    return vd_actor_shares(actor, owner) || refuse_as_others(error);
  return is_listed(permission->free, name) || is_listed(permission->free, "*") ||
         refuse_as_umpires(error);
}

/* A team-mate's masked piece has no player, and is not the actor's for all that. */
static VdWho find_owner(const VdPiece *piece)
{
  return piece->masked ? (VdWho){-1} : vd_piece_owner(piece);
}

static gboolean may_use(const VdGame *game, VdActor actor, const VdCommand *command,
                        const VdParam *param, const VdPiece *piece)
{
  if (actor.kind == VD_ACTOR_UMPIRE)
    return TRUE;
  const Permission *permission = find_permission(game, actor, command->name, NULL);
  return permission != NULL &&
         (param == NULL || allows_param(permission, actor, param->name,
                                        piece != NULL ? find_owner(piece) : VD_EVERYONE, NULL));
}

VdAsker vd_access_asker(const VdGame *game, VdActor actor)
{
  return (VdAsker){vd_game_as_known_to(game, actor), actor, may_use};
}

void vd_asker_clear(VdAsker *asker)
{
  vd_game_unref((VdGame *)g_steal_pointer(&asker->game));
}

static gboolean allows_part(const Permission *permission, const VdAsker *asker, GPtrArray *part,
                            const VdParam *params, GError **error)
{
  int others = 0;
  VD_EACH (const VdArgument, argument, part) {
    const VdPiece *piece = vd_game_piece(asker->game, argument->piece);
    if (argument->piece != 0 && piece == NULL)
      return refuse_as_others(error);
    if (vd_param_is_switch(argument->param) && argument->number == 0)
      continue;
    const VdWho owner = piece != NULL ? find_owner(piece) : argument->who;
    if (!allows_param(permission, asker->actor, argument->param->name, owner, error))
      return FALSE;
    /* A misspelt area would be empty to a scout, and a safe place to hide. */
    if (argument->param->type == VD_ARG_AREA && !g_str_equal(argument->param->name, "obstacle") &&
        !vd_areas_check(asker->game, argument->text, error))
      return FALSE;
    others +=
        is_listed(permission->pair, argument->param->name) && !vd_actor_shares(asker->actor, owner);
  }
  if (others > 1)
    return refuse_as_others(error);
  g_auto(GStrv) names = g_strsplit(vd_text_or_empty(permission->self), " ", -1);
  for (char **name = names; *name != NULL; name++) {
    if (vd_part_find(part, *name, 0) != NULL)
      continue;
    VdArgument *self = vd_argument_new(vd_param_find(params, *name));
    self->who = asker->actor.who;
    g_ptr_array_add(part, self);
  }
  return TRUE;
}

static gboolean is_loss_or_digging(const VdPiece *old, const VdPiece *piece)
{
  if (old == NULL || old->unit->kind != VD_KIND_HIDDEN || old->player != piece->player)
    return FALSE;
  g_autoptr(VdUnit) allowed = vd_unit_copy(old->unit);
  allowed->stands = MIN(allowed->stands, piece->unit->stands);
  allowed->dug_in |= piece->unit->dug_in;
  return vd_value_equal(allowed, piece->unit);
}

/* What a command would change is held to the rights too, since `put` and `set` can change all. */
static gboolean allows_event(const VdAsker *asker, const VdEvent *event, GError **error)
{
  const VdGame *game = asker->game;
  switch (event->type) {
  case VD_EVENT_SIDE:
    return event->child.side->id == asker->actor.who.side || refuse_as_others(error);
  case VD_EVENT_PIECE: {
    const VdPiece *old = vd_game_piece(game, event->child.piece->id);
    if (event->child.piece->side != asker->actor.who.side || (old != NULL && old->masked))
      return refuse_as_others(error);
    if (!game->playing)
      return vd_areas_check(game, event->child.piece->unit->area, error);
    return is_loss_or_digging(old, event->child.piece) || refuse_in_play(error);
  }
  case VD_EVENT_NUMBER:
    return !game->playing || refuse_in_play(error);
  case VD_EVENT_OPTION:
    /* A side's first piece of a kind switches that system on. */
    if (asker->actor.kind == VD_ACTOR_SIDE && is_listed(SYSTEMS, event->name))
      return TRUE;
    return vd_actor_may_set(asker->actor, event->name) || refuse_as_umpires(error);
  case VD_EVENT_TABLE:
  case VD_EVENT_OWN_TABLE:
  case VD_EVENT_DROP_TABLE:
    return includes(TOGETHER, asker->actor) || refuse_alone(error);
  case VD_EVENT_MARKER_MOVE: {
    /* Whose move it is depends on who has markers, and that shows only once they are dealt. */
    if (!game->playing)
      return vd_refuse(error, _("Begin play first: seal the game, or go on to the next turn."));
    const VdSide *mover = vd_game_mover(game);
    return mover == NULL || mover->id == asker->actor.who.side ||
           vd_refuse(error, _("The next marker move is for %s."), mover->name);
  }
  default:
    return TRUE;
  }
}

static VdRecord *try_as_known(const VdAsker *asker, VdRequest *request, GError **error)
{
  const Permission *permission =
      find_permission(asker->game, asker->actor, request->command, error);
  if (permission == NULL)
    return NULL;
  const GPtrArray *parts = request->parts;
  for (guint i = 0; i < parts->len; i++)
    if (!allows_part(permission, asker, parts->pdata[i], request->params, error))
      return NULL;

  g_autoptr(VdRecord) record = vd_command_run(asker->game, request, NULL, error);
  /* C15: these change the roster in play, but only the cards that they name. */
  const gboolean regroups = is_listed("detach merge", permission->command);
  for (guint i = 0; record != NULL && !regroups && i < record->events->len; i++)
    if (!allows_event(asker, record->events->pdata[i], error))
      return NULL;
  return g_steal_pointer(&record);
}

/* The list may have changed since a side named its areas. The refusal names none of them. */
static gboolean check_areas(const VdGame *game, const VdSide *side, const GPtrArray *pieces,
                            GError **error)
{
  g_autoptr(GPtrArray) agreed = vd_areas_list_agreed(game);
  for (guint i = 0; i < pieces->len; i++) {
    const VdUnit *unit = ((const VdPiece *)pieces->pdata[i])->unit;
    if (game->options->systems[VD_KIND_HIDDEN] && agreed->len == 0)
      return vd_refuse(
          error,
          _("Agree on the names of the areas first, and list them in the "
            "settings, from the hand-over screen. Name every place that could hide troops."));
    if (unit->kind == VD_KIND_HIDDEN && unit->area != NULL &&
        vd_areas_find(agreed, unit->area) == NULL)
      return vd_refuse(error, _("An element of %s is in an area that is not on the agreed list."),
                       side->name);
  }
  return TRUE;
}

/* Without an umpire nobody can undo the start of play, or add to a roster after it. */
static gboolean check_all_ready(const VdGame *game, const VdRequest *request, GError **error)
{
  const VdCommand *command = vd_command_find(request->command);
  for (guint i = 0;
       !game->playing && (command->flags & VD_COMMAND_AT_TABLE) && i < game->sides->len; i++) {
    const VdSide *side = game->sides->pdata[i];
    g_autoptr(GPtrArray) pieces = vd_game_list_pieces(game, side->id);
    if (pieces->len == 0)
      return vd_refuse(error,
                       _("%s has no pieces yet, and could add none once play has begun. Let every "
                         "side prepare first."),
                       side->name);
    if (!game->options->umpire && !check_areas(game, side, pieces, error))
      return FALSE;
  }
  return TRUE;
}

gboolean vd_access_admit(const VdGame *game, VdActor actor, VdRequest *request, GError **error)
{
  if (actor.kind == VD_ACTOR_UMPIRE)
    return TRUE;
  g_auto(VdAsker) asker = vd_access_asker(game, actor);
  g_autoptr(VdRecord) trial = try_as_known(&asker, request, error);
  return trial != NULL && check_all_ready(game, request, error);
}

VdRecord *vd_access_try(const VdAsker *asker, const VdRequest *request, GError **error)
{
  if (asker->actor.kind == VD_ACTOR_UMPIRE)
    return vd_command_run(asker->game, request, NULL, error);
  g_autoptr(VdRequest) copy = vd_request_copy(request);
  return try_as_known(asker, copy, error);
}

gboolean vd_access_preview(const VdAsker *asker, const VdRequest *request, GError **error)
{
  g_autoptr(VdRecord) trial = vd_access_try(asker, request, error);
  return trial != NULL;
}

gboolean vd_access_preview_quick(const VdQuick *quick, GError **error)
{
  g_autoptr(VdRequest) request = vd_quick_to_request(quick, error);
  return request != NULL && vd_access_preview(&quick->asking.asker, request, error);
}

gboolean vd_access_admit_sheet(VdActor actor, VdSheet what, VdWho *who, GError **error)
{
  if (vd_actor_has_right(actor, VD_RIGHT_SEE_ALL))
    return TRUE;
  if (vd_sheet_traits[what].umpires)
    return vd_refuse(error, _("This holds every side’s secrets, so a player cannot print it."));
  if (who->side == 0)
    *who = actor.who;
  const gboolean own =
      who->side != 0 ? vd_actor_shares(actor, *who) : !vd_sheet_traits[what].by_side;
  return (own && (actor.who.player == 0 || who->player != 0)) ||
         vd_refuse(error, _("You can print only your own side’s sheets."));
}

char *vd_permissions_find_unknown_name(void)
{
  for (const Permission *p = PERMISSIONS; p < PERMISSIONS + G_N_ELEMENTS(PERMISSIONS); p++) {
    const VdCommand *command = vd_command_find(p->command);
    if (command == NULL)
      return g_strdup(p->command);
    g_autofree char *all = g_strjoin(" ", vd_text_or_empty(p->own), vd_text_or_empty(p->free),
                                     vd_text_or_empty(p->self), vd_text_or_empty(p->pair), NULL);
    g_auto(GStrv) names = g_strsplit_set(all, " *", -1);
    for (char **name = names; *name != NULL; name++)
      if (**name != '\0' && vd_param_find(command->params, *name) == NULL)
        return g_strjoin(" ", p->command, *name, NULL);
  }
  return NULL;
}
