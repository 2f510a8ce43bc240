#pragma once

#include "gui/common/vd-open-game.h"
#include "gui/map/vd-tokens.h"
#include "map/vd-relief.h"

typedef enum {
  VD_MAP_TOOL_PIECES,  /* Picks, moves and turns them. */
  VD_MAP_TOOL_PLACE,   /* Puts down the tokens that wait, one at each click. */
  VD_MAP_TOOL_SCOUT,   /* Drops the chosen element's target box. */
  VD_MAP_TOOL_RESHAPE, /* Picks, moves and reshapes ground. */
  VD_MAP_TOOL_OUTLINE, /* Draws new ground. */
} VdMapTool;

/*
 * What the parts of the Map page share: the map as the actor knows it, the tool and the selection.
 * None of it is saved. Whoever changes a field calls vd_map_board_touch(). Signals:
 *   "changed" ()   the game has changed; "touched" follows
 *   "touched" ()   the tool or the selection has
 *   "placed" (int piece, const VdPose *pose)   see vd_map_board_offer_pose()
 *   "reset" ()     drop whatever is half done: the tool has changed, or the laptop has changed
 * hands
 */
#define VD_TYPE_MAP_BOARD (vd_map_board_get_type())
G_DECLARE_FINAL_TYPE(VdMapBoard, vd_map_board, VD, MAP_BOARD, GObject)

struct _VdMapBoard {
  GObject parent_instance;

  VdOpenGame *open_game;
  VdActor actor;
  VdMapView *view; /* NULL while the game has no map, like the next. */
  VdRelief *relief;
  VdGame *staged; /* What the view is made from in place of the truth; or NULL. */

  VdMapTool tool;    /* See vd_map_board_set_tool(). */
  VdGroundKind kind; /* Of new ground. */
  int ground;        /* The id of the selected ground, or 0. */
  GArray *selection; /* Tokens, all on the map. */
  GArray *waiting;   /* Tokens to be placed, the next first. */
  int marked[2];     /* The pieces of the line that is being checked; 0 for none. */
  VdPose *proposal;  /* Where the chosen element would move through terrain; or NULL. */
};

VdMapBoard *vd_map_board_new(VdOpenGame *open_game);
/* Reads the game again. */
void vd_map_board_refresh(VdMapBoard *self);
void vd_map_board_touch(VdMapBoard *self);
const VdGame *vd_map_board_game(const VdMapBoard *self);

/* Shows the umpire a game that is only proposed, until NULL. It takes a reference. */
void vd_map_board_stage(VdMapBoard *self, const VdGame *game);
/* While one is shown, a card or a marker that is put down only amends it. FALSE if it is a ruling.
 */
gboolean vd_map_board_offer_pose(VdMapBoard *self, int token, const VdPose *pose);

void vd_map_board_set_tool(VdMapBoard *self, VdMapTool tool);
gboolean vd_map_board_is_drawing(const VdMapBoard *self);

gboolean vd_map_board_is_selected(const VdMapBoard *self, int token);
/* These two do not touch the board. A token of 0 selects nothing. */
void vd_map_board_select(VdMapBoard *self, int token, gboolean selected);
void vd_map_board_select_only(VdMapBoard *self, int token);
/* The one piece that is selected; NULL if there is none, or more. */
const VdMapPiece *vd_map_board_chosen(const VdMapBoard *self);
/* NULL if none is selected. */
const VdGround *vd_map_board_ground(const VdMapBoard *self);

/* Whether the actor may use the command on that piece. */
gboolean vd_map_board_may(const VdMapBoard *self, const char *command, int piece);
gboolean vd_map_board_may_move(const VdMapBoard *self, int token);
/* Saves the ground, which is new if its id is 0, and selects it. A refusal is shown as a toast. */
gboolean vd_map_board_put_ground(VdMapBoard *self, const VdGround *ground);
/* For a VdGround of that kind; 0 if it is an outline. */
int vd_map_board_usual_width(const VdMapBoard *self, VdGroundKind kind);

/* A new string: a length in tape units, to a tenth. */
char *vd_map_board_format(const VdMapBoard *self, double length);
/* A new string with the terrain between the element and that point; NULL if it needs no roll. */
char *vd_map_board_describe_going(const VdMapBoard *self, const VdMapPiece *piece, VdPoint to);
