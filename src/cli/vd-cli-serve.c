#include "cli/vd-cli.h"

#include "base/vd-each.h"
#include "phones/vd-phones.h"
#include "phones/vd-replies.h"
#include "posix/vd-process.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { LAST_PORT = 65535 };

static char *describe_seats(VdPhones *phones, gboolean as_json)
{
  g_autoptr(GPtrArray) seats = vd_phones_list_seats(phones);
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  g_autoptr(GString) text = g_string_new(NULL);
  const char *remote = NULL;
  vd_json_begin_array(json, "seats");
  VD_EACH (const VdSeatInfo, seat, seats) {
    g_string_append_printf(text, "%s  %s\n", seat->url, seat->name);
    if (seat->actor.kind == VD_ACTOR_UMPIRE) {
      remote = seat->url;
      continue;
    }
    json_builder_begin_object(json);
    vd_json_text(json, "who", seat->name);
    vd_json_text(json, "url", seat->url);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
  vd_json_text(json, "remote", remote);
  g_autofree char *line = vd_json_finish(json);
  return as_json ? g_strconcat(line, "\n", NULL) : g_strdup(text->str);
}

static void print_now(gpointer text)
{
  (void)fputs(text, stdout);
  (void)fflush(stdout);
}

static void on_address_changed(VdPhones *phones)
{
  (void)fprintf(stderr, "vedette-cli: %s\n",
                vd_phones_address_is_lost(phones)
                    ? _("This computer has lost its address, so the phones cannot reach it.")
                    : _("This computer has its address again."));
}

/* The document is patient, so that it follows what other commands do to the file. */
static gboolean run_serve(VdCliCall *call, GError **error)
{
  g_autoptr(VdDocument) document = vd_document_open(call->path, VD_SAVING_PATIENT, error);
  if (document == NULL)
    return FALSE;
  g_autoptr(VdAccess) access = vd_access_new(document, VD_NOBODY);
  g_autoptr(VdPhones) phones = vd_phones_new(access);
  const VdArgument *port = vd_part_find(call->request->parts->pdata[0], "port", 0);
  g_signal_connect(phones, "address-changed", G_CALLBACK(on_address_changed), NULL);
  if (!vd_phones_start(phones, vd_request_get(call->request, "listen"),
                       port != NULL ? port->number : VD_PHONES_USUAL_PORT, error))
    return FALSE;
  if (vd_phones_have_moved(phones))
    (void)fprintf(stderr, "vedette-cli: %s\n",
                  _("The address has changed since the last time, so every phone needs its new "
                    "link."));
  g_autofree char *answer = describe_seats(phones, call->wants_json);
  vd_process_run_until_ended(print_now, answer);
  /* Or the window would start them by itself, the next time it opens this game. */
  vd_phones_stop(phones);
  call->wants_json = FALSE;
  return TRUE;
}

static const VdParam PARAMS[] = {
    {"listen", 0, "ADDRESS", N_("One of this computer’s; its Wi-Fi address, if left out"),
     VD_ARG_LINE},
    {"port", 0, "N", N_("0 for any that is free"), VD_ARG_NUMBER, 0, LAST_PORT},
    {NULL},
};

const VdCliTool vd_cli_serve_tools[] = {
    {"serve", run_serve, TRUE, N_("Serve the players’ phones, until it is ended"), PARAMS},
    {NULL},
};
