#include "cli/vd-cli-ruling.h"

#include "access/vd-map-json.h"
#include "base/vd-each.h"
#include "base/vd-error.h"
#include "commands/map/vd-map-params.h"
#include "game/map/vd-due.h"
#include "game/map/vd-footprints.h"
#include "game/map/vd-project-map.h"
#include "photo/vd-image.h"
#include "view/vd-map-article.h"

#include <glib/gi18n.h>

/* The map's commands that read a file, or that only look. */

static VdMapImage *read_image(const char *path, GError **error)
{
  g_autoptr(GdkPixbuf) pixels = vd_image_read_file(path, VD_MAP_IMAGE_SIDE, error);
  g_autoptr(GBytes) jpeg =
      pixels != NULL ? vd_image_encode(pixels, VD_MAP_IMAGE_SIDE, VD_MAP_IMAGE_BYTES, error) : NULL;
  return jpeg != NULL ? vd_map_image_from_bytes(jpeg, error) : NULL;
}

static gboolean list_map(VdCliCall *call, GError **error)
{
  const VdGame *game = vd_document_get_game(call->document);
  if (!vd_game_need_map(game, error))
    return FALSE;
  g_autoptr(VdMapView) map = vd_game_map_for(game, VD_UMPIRE);
  g_autoptr(VdArticle) article = vd_article_new(_("Map"), game->options->title);
  vd_article_add_ground(article, map);
  vd_article_add_positions(article, map);
  g_autofree char *text = vd_article_to_text(article);
  g_string_append(call->text, text);
  vd_json_map(call->json, map);
  return TRUE;
}

static gboolean run_map(VdCliCall *call, GError **error)
{
  if (((const GPtrArray *)call->request->parts->pdata[0])->len == 0)
    return list_map(call, error);
  const char *path = vd_request_get(call->request, "image");
  g_autoptr(VdMapImage) image = path != NULL ? read_image(path, error) : NULL;
  if (path != NULL && image == NULL)
    return FALSE;
  if (image != NULL)
    vd_request_attach(call->request, image);
  return vd_cli_run_request(call, call->request, error);
}

static gboolean run_measure(VdCliCall *call, GError **error)
{
  const VdGame *game = vd_document_get_game(call->document);
  const VdPiece *piece = vd_game_piece(game, vd_request_value(call->request, "piece")->piece);
  const VdPiece *other = vd_game_piece(game, vd_request_value(call->request, "other")->piece);
  if (!vd_game_need_pose(game, piece, error) || !vd_game_need_pose(game, other, error))
    return FALSE;
  if (piece == other)
    return vd_refuse(error, _("Name the two pieces at the ends of the line."));
  g_autoptr(VdRelief) relief = vd_game_relief_new(game);
  const VdDue line = vd_due_measure(game, relief, piece, other);
  g_autofree char *title = vd_due_title(game, &line);
  g_autofree char *words = vd_due_describe(game, &line);
  g_string_append_printf(call->text, "%s\n  %s\n", title, words);
  if (line.marginal)
    g_string_append_printf(call->text, "  %s\n", _("It is marginal. Check with the tape."));

  const VdFootprint ends[] = {vd_piece_footprint(game, piece, piece->pose),
                              vd_piece_footprint(game, other, other->pose)};
  vd_json_length(call->json, "distance", vd_map_milli(vd_footprint_distance(&ends[0], &ends[1])));
  vd_json_flag(call->json, "blocked", line.blocked);
  vd_json_flag(call->json, "marginal", line.marginal);
  vd_json_text(call->json, "blocker", line.blocker != NULL ? vd_ground_label(line.blocker) : NULL);
  vd_json_begin_array(call->json, "concealed");
  for (int end = 0; end < 2; end++)
    json_builder_add_boolean_value(call->json, line.concealed[end]);
  json_builder_end_array(call->json);
  return TRUE;
}

/* As a command names it. */
static void add_piece_name(JsonBuilder *json, const VdGame *game, int id)
{
  const VdPiece *piece = vd_game_piece(game, id);
  const char *side = vd_game_side(game, piece->side)->name;
  g_autofree char *name = piece->number != 0 ? g_strdup_printf("%s:%d", side, piece->number)
                                             : g_strconcat(side, ":", piece->unit->name, NULL);
  json_builder_add_string_value(json, name);
}

static void list_marginal(VdCliCall *call, const VdGame *game)
{
  g_autoptr(GArray) due = vd_due_list(game);
  gboolean first = TRUE;
  vd_json_begin_array(call->json, "marginal");
  VD_EACH_IN (const VdDue, line, due) {
    if (!line->marginal)
      continue;
    if (first)
      g_string_append_printf(call->text, "%s\n", _("CHECK WITH THE TAPE"));
    first = FALSE;
    g_autofree char *title = vd_due_title(game, line);
    g_autofree char *words = vd_due_describe(game, line);
    g_string_append_printf(call->text, "  %s: %s\n", title, words);
    json_builder_begin_array(call->json);
    add_piece_name(call->json, game, line->pieces[0]);
    add_piece_name(call->json, game, line->pieces[1]);
    json_builder_end_array(call->json);
  }
  json_builder_end_array(call->json);
}

/* A new game: as the sweep finds it, with the numbers dealt and the umpire's lines settled. */
static VdGame *game_as_swept(const VdGame *before, const VdRecord *record)
{
  VdGame *game = vd_game_branch(before);
  VD_EACH (const VdEvent, event, record->events) {
    if (event->type == VD_EVENT_SIGHTING || event->type == VD_EVENT_STATE ||
        event->type == VD_EVENT_CROWDED || event->type == VD_EVENT_ROLL)
      break;
    vd_game_apply(game, event, NULL);
  }
  return game;
}

static gboolean run_sweep(VdCliCall *call, GError **error)
{
  g_autoptr(VdGame) before = vd_game_ref(vd_document_get_game(call->document));
  g_autoptr(VdRecord) trial = vd_command_run(before, call->request, NULL, error);
  if (trial == NULL)
    return FALSE;
  if (vd_cli_switch(call, "dry-run")) {
    /* A club's spotting dice are not shown before they are rolled. */
    g_autoptr(VdRecord) blank = vd_record_new(VD_RECORD_ACTION);
    blank->title = vd_phrase_ref(trial->title);
    const gboolean rolls = vd_own_tables_hooked(before->own_tables, VD_HOOK_SPOTTING) != NULL;
    g_autoptr(VdRuling) ruling = vd_ruling_new(rolls ? blank : trial, vd_game_scale(before));
    g_string_append_printf(call->text, "%s\n", _("A dry run: nothing has changed."));
    vd_cli_append_ruling(call->text, ruling, "");
    vd_json_ruling(call->json, ruling);
  } else if (!vd_cli_run_request(call, call->request, error)) {
    return FALSE;
  }
  g_autoptr(VdGame) swept = game_as_swept(before, trial);
  list_marginal(call, swept);
  return TRUE;
}

#define PIECE(name)                                                                                \
  {                                                                                                \
    name, VD_ARGUMENT, "PIECE", N_("SIDE:NUMBER or SIDE:NAME"), VD_ARG_PIECE                       \
  }

const VdCliTool vd_cli_map_tools[] = {
    {"map", run_map, FALSE, N_("Give the table’s size, and so a map; or list what is on it"),
     VD_PARAMS(VD_MAP_PARAMS,
               {"image", 0, "FILE", N_("A picture of the whole table from above, north up")})},
    {"measure", run_measure, FALSE, N_("Measure between two pieces on the map"),
     VD_PARAMS(PIECE("piece"), PIECE("other"))},
    {"sweep", run_sweep, FALSE, N_("Rule on all that the map calls for, but for what is marginal"),
     VD_PARAMS(VD_SWEEP_PARAMS,
               {"dry-run", VD_PARAM_SWITCH, NULL, N_("Only show what the ruling would be")})},
    {NULL},
};
