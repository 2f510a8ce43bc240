#include "cli/vd-cli.h"

#include "base/vd-error.h"
#include "papers/vd-printing.h"
#include "posix/vd-output.h"
#include "render/pages/vd-pdf.h"

#include <glib/gi18n.h>

static const VdParam PRINT_PARAMS[] = {
    {"what", VD_PARAM_REQUIRED, "SHEET",
     N_("kit (all that a game needs), cards, markers, counters, covers, labels, posts, roster, "
        "map, briefing, reference, slips, debrief or test-page")},
    {"output", VD_PARAM_REQUIRED, "X.pdf", N_("The PDF to write")},
    {"side", 0, "SIDE", N_("Only this side"), VD_ARG_SIDE},
    {"player", 0, "PLAYER", N_("Only this player’s pieces, or briefing")},
    {"each-player", VD_PARAM_SWITCH, NULL, N_("A briefing for each player, not each side")},
    {"piece", VD_PARAM_REPEATED, "PIECE", N_("Only this piece; give it again for more")},
    {"paper", 0, "letter|a4", N_("The default follows the locale")},
    {"size", 0, "full|4x6", N_("Of cards and covers; the default is full")},
    {"layout", 0, "LAYOUT", N_("duplex-long (the default), duplex-short, fold, fronts or backs")},
    {"black-and-white", VD_PARAM_SWITCH, NULL, N_("Use no colour")},
    {"base", 0, "SIZE",
     N_("Of markers, counters and labels: 30 (mm, the default), 40x20 or 1in. Tags need 40")},
    {"shape", 0, "round|rectangle", N_("Of markers and counters; the default is round")},
    {"offset-x", 0, "MM", N_("Move the backs right, by what the test page shows")},
    {"offset-y", 0, "MM", N_("Move the backs down, by what the test page shows")},
    {"one-sided", VD_PARAM_SWITCH, NULL,
     N_("Leave out the blank pages between briefings, or in a kit")},
    {NULL},
};

static gboolean read_choices(const VdGame *game, const VdRequest *request, VdPrintChoices *choices,
                             GError **error)
{
  *choices = vd_print_choices_standard();
  vd_printing_suggest_sizes(game, choices);
  for (const char *const *name = vd_print_choice_names; *name != NULL; name++) {
    const char *text = vd_request_get(request, *name);
    if (text != NULL && !vd_print_choices_set(choices, *name, text, error)) {
      g_prefix_error(error, "--%s: ", *name);
      return FALSE;
    }
  }
  return vd_print_choices_get_layout(choices) == choices->layout ||
         vd_refuse(error, _("--layout: a kit needs both faces of its cards. Choose duplex-long, "
                            "duplex-short or fold."));
}

static gboolean read_who(const VdGame *game, const VdRequest *request, VdWho *who, GError **error)
{
  const char *player_name = vd_request_get(request, "player");
  *who = vd_request_value(request, "side")->who;
  const VdSide *side = vd_game_side(game, who->side);
  if (player_name == NULL)
    return TRUE;
  if (!vd_lookup_who(game, player_name, who, error))
    return FALSE;
  return side == NULL || side->id == who->side ||
         vd_refuse(error, _("%s does not play for %s."), vd_who_name(game, *who), side->name);
}

/* A piece may be named by the number that this very print deals. */
static gboolean read_pieces(const VdGame *game, const VdRequest *request, GArray *ids,
                            GError **error)
{
  if (vd_request_get(request, "piece") == NULL)
    return TRUE;
  g_autoptr(VdGame) dealt = vd_game_dealt(game, error);
  const char *name = NULL;
  while (dealt != NULL && (name = vd_request_get_nth(request, "piece", ids->len)) != NULL) {
    const VdPiece *piece = vd_lookup_piece(dealt, name, error);
    if (piece == NULL)
      return FALSE;
    g_array_append_val(ids, piece->id);
  }
  return dealt != NULL;
}

static gboolean keep_numbers(const VdCliCall *call, const VdPrintChoices *choices,
                             const GPtrArray *papers, GError **error)
{
  g_autoptr(GPtrArray) requests =
      vd_printing_list_requests(vd_document_get_game(call->document), choices, papers);
  for (guint i = 0; i < requests->len; i++) {
    g_autoptr(VdRecord) record = vd_access_run(call->access, requests->pdata[i], error);
    if (record == NULL)
      return FALSE;
  }
  return TRUE;
}

static void report(VdCliCall *call, const VdJob *job, const char *output)
{
  const int pages = vd_job_count_pages(job);
  g_autofree char *name = g_filename_display_name(output);
  g_autofree char *advice = vd_job_advise(job);
  g_string_append_printf(
      call->text, ngettext("Wrote %d page to %s.", "Wrote %d pages to %s.", pages), pages, name);
  g_string_append_printf(call->text, "\n%s\n", advice);
  vd_json_int(call->json, "pages", pages);
}

static gboolean run_print(VdCliCall *call, GError **error)
{
  const VdHistory *history = vd_document_get_history(call->document);
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int));
  VdPrintChoices choices;
  VdWho who;
  if (!read_choices(history->game, call->request, &choices, error) ||
      !read_who(history->game, call->request, &who, error) ||
      !read_pieces(history->game, call->request, ids, error))
    return FALSE;

  const VdSelection selection = {choices.what, who, vd_cli_switch(call, "each-player"),
                                 ids->len > 0 ? ids : NULL};
  g_autoptr(GPtrArray) papers = vd_printing_gather(history, &selection, error);
  if (papers == NULL)
    return FALSE;

  const char *output = vd_request_get(call->request, "output");
  g_autoptr(VdJob) job = vd_job_new(papers, &choices);
  g_autoptr(VdPdf) pdf = vd_pdf_new(job);
  g_autoptr(GBytes) bytes =
      vd_output_check(output, call->path, error) ? vd_pdf_finish(pdf, error) : NULL;
  g_autoptr(VdSpare) spare =
      bytes != NULL ? vd_output_prepare(output, bytes, VD_READERS_USUAL, error) : NULL;
  /* Numbers that the scenario could not keep must not reach the table. */
  if (spare == NULL || !keep_numbers(call, &choices, papers, error) ||
      !vd_spare_replace(spare, error))
    return FALSE;
  report(call, job, output);
  return TRUE;
}

const VdCliTool vd_cli_print_tools[] = {
    {"print", run_print, FALSE, N_("Write cards, markers or other sheets to a PDF"), PRINT_PARAMS},
    {NULL},
};
