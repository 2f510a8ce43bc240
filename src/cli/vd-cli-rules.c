#include "cli/vd-cli.h"

#include "base/vd-error.h"
#include "document/vd-club-rules.h"

#include <glib/gi18n.h>

static gboolean load(VdCliCall *call, const char *name, GError **error)
{
  g_autofree char *example =
      g_file_test(name, G_FILE_TEST_EXISTS) ? NULL : vd_club_rules_example(name);
  g_autoptr(VdRequest) request = vd_club_rules_request(example != NULL ? example : name, error);
  return request != NULL && vd_cli_run_request(call, request, error);
}

static gboolean run_rules(VdCliCall *call, GError **error)
{
  const char *source = vd_request_get(call->request, "load");
  const char *target = vd_request_get(call->request, "save");
  const gboolean make = vd_cli_switch(call, "make-default");
  if ((source != NULL) + (target != NULL) + make + vd_cli_switch(call, "forget-default") != 1)
    return vd_fail(error, VD_ERROR_USAGE,
                   _("Give one of --load, --save, --make-default and --forget-default."));
  if (source != NULL)
    return load(call, source, error);

  const VdGame *game = vd_document_get_game(call->document);
  g_string_printf(call->text, "%s\n",
                  target != NULL ? _("The rules have been saved")
                  : make         ? _("New games will begin with these rules")
                                 : _("New games will begin with the standard rules"));
  return target != NULL ? vd_club_rules_save(game, target, error)
                        : vd_default_rules_set(make ? game : NULL, error);
}

const VdCliTool vd_cli_rules_tools[] = {
    {"rules", run_rules, FALSE, N_("Save the options and tables as a rules file, or load one"),
     VD_PARAMS(
         {"load", 0, "RULES", N_("A rules file, or an example: blinds or order-delay")},
         {"save", 0, "RULES", N_("The file to write, such as club.vedette-rules")},
         {"make-default", VD_PARAM_SWITCH, NULL, N_("Begin new games with these rules")},
         {"forget-default", VD_PARAM_SWITCH, NULL, N_("Begin new games with the standard rules")})},
    {NULL},
};
