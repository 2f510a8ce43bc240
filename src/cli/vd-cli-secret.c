#include "access/vd-view-json.h"
#include "base/vd-error.h"
#include "cli/vd-cli.h"
#include "game/debrief/vd-debrief.h"
#include "game/knowledge/vd-project.h"
#include "game/verify/vd-verify.h"
#include "papers/vd-papers.h"
#include "render/pages/vd-article-file.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

/* Prints the article, or saves it where --output says. */
static gboolean deliver(VdCliCall *call, const VdArticle *article, GError **error)
{
  const char *output = vd_request_get(call->request, "output");
  if (output == NULL) {
    g_autofree char *text = vd_article_to_text(article);
    g_string_append(call->text, text);
    return TRUE;
  }
  if (!vd_article_save(article, output, error))
    return FALSE;
  g_autofree char *name = g_filename_display_name(output);
  g_string_append_printf(call->text, _("Saved %s."), name);
  g_string_append_c(call->text, '\n');
  return TRUE;
}

static gboolean run_view(VdCliCall *call, GError **error)
{
  const VdHistory *history = vd_document_get_history(call->document);
  const VdWho who = vd_request_value(call->request, "side")->who;
  g_autoptr(VdView) view = vd_game_project(history->game, history->done, who);
  g_autoptr(VdArticle) article = vd_view_article(view);
  vd_json_view(call->json, view);
  return deliver(call, article, error);
}

static void add_remark(JsonBuilder *json, gconstpointer value)
{
  const VdRemark *remark = value;
  vd_json_int(json, "turn", remark->turn);
  vd_json_text(json, "text", remark->text);
}

static gboolean run_verify(VdCliCall *call, GError **error)
{
  const VdHistory *history = vd_document_get_history(call->document);
  g_autoptr(VdVerdict) verdict = vd_verify(history, vd_request_get(call->request, "code"), error);
  if (verdict == NULL ||
      !vd_verify_running_codes(history, vd_request_get(call->request, "turn-code"), verdict, error))
    return FALSE;
  g_autoptr(VdArticle) article = vd_verdict_article(verdict);
  g_autofree char *text = vd_article_to_text(article);
  if (!vd_verdict_holds(verdict))
    return vd_refuse(error, "%s", g_strchomp(text));

  g_string_append(call->text, text);
  vd_json_flag(call->json, "holds", TRUE);
  vd_json_int(call->json, "dice", verdict->dice);
  vd_json_int(call->json, "seal_version", (int)verdict->version);
  vd_json_int(call->json, "vouched_turn", verdict->vouched_turn);
  for (int kind = VD_REMARK_TYPED; kind < VD_N_REMARK_KINDS; kind++)
    vd_json_list(call->json, vd_remark_kinds[kind].code, verdict->remarks[kind], add_remark);
  return TRUE;
}

static gboolean run_sealed_text(VdCliCall *call, GError **error)
{
  g_autofree char *text = vd_verify_sealed_text(vd_document_get_history(call->document), error);
  if (text == NULL)
    return FALSE;
  g_string_append(call->text, text);
  vd_json_text(call->json, "text", text);
  return TRUE;
}

static void add_disclosure(JsonBuilder *json, gconstpointer value)
{
  const VdDisclosure *entry = value;
  vd_json_text(json, "topic", vd_topics[entry->topic].code);
  vd_json_int(json, "turn", entry->turn);
  vd_json_flag(json, "misled", entry->misled);
  vd_json_text(json, "subject", entry->subject);
  vd_json_text(json, "truth", entry->truth);
  vd_json_text(json, "belief", entry->belief);
}

static gboolean run_debrief(VdCliCall *call, GError **error)
{
  const VdHistory *history = vd_document_get_history(call->document);
  g_autoptr(VdDebrief) debrief = vd_debrief_new(history);
  vd_json_list(call->json, "disclosures", debrief->disclosures, add_disclosure);

  g_autoptr(VdArticle) article = vd_debrief_article(history);
  return deliver(call, article, error);
}

static gboolean run_play_again(VdCliCall *call, GError **error)
{
  const char *path = vd_request_get(call->request, "newfile");
  const VdHistory *old = vd_document_get_history(call->document);
  const gboolean same = vd_cli_switch(call, "same-cards");
  VdHistory *history =
      same ? vd_history_play_again_as_printed(old, error) : vd_history_play_again(old);
  g_autoptr(VdDocument) fresh =
      history != NULL ? vd_document_create(path, history, VD_SAVING_STRICT, error) : NULL;
  if (fresh == NULL)
    return FALSE;
  g_autofree char *name = g_filename_display_name(path);
  g_string_append_printf(call->text,
                         same ? _("%s is ready to play, with a new seed and the same cards.")
                              : _("%s is ready to play, with a new seed and no deal."),
                         name);
  g_string_append_c(call->text, '\n');
  vd_json_text(call->json, "file", name);
  return TRUE;
}

#define OUTPUT                                                                                     \
  {                                                                                                \
    "output", 0, "FILE", N_("Save it instead: as PDF if the name ends in .pdf, or else as text")   \
  }

const VdCliTool vd_cli_secret_tools[] = {
    {"view", run_view, FALSE, N_("Show all that a side or a player knows, and nothing else"),
     VD_PARAMS({"side", VD_ARGUMENT, "SIDE",
                N_("A side, a player, or “all” for what everyone knows"), VD_ARG_AUDIENCE},
               OUTPUT)},
    {"verify", run_verify, FALSE, N_("Hold the game to its seal"),
     VD_PARAMS({"code", VD_PARAM_REQUIRED, "CODE", N_("The seal that was given out before play")},
               {"turn-code", 0, "CODES",
                N_("The codes that were given out with the turns, or just the last")})},
    {"sealed-text", run_sealed_text, FALSE, N_("Show the secret text whose checksum is the seal"),
     VD_NO_PARAMS},
    {"debrief", run_debrief, FALSE, N_("Show the truth beside what each side believed"),
     VD_PARAMS(OUTPUT)},
    {"play-again", run_play_again, FALSE, N_("Make a fresh copy, with a new seed and a new deal"),
     VD_PARAMS({"newfile", VD_ARGUMENT, "NEWFILE", N_("The copy, which must not exist yet")},
               {"same-cards", VD_PARAM_SWITCH, NULL,
                N_("Keep the numbers, to use the printed pieces again")})},
    {NULL},
};
