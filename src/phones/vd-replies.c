#include "phones/vd-replies.h"

#include <glib/gi18n.h>

char *vd_json_finish(JsonBuilder *json)
{
  g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_object(json));
  return json_to_string(root, FALSE);
}

void vd_json_append_open(GString *text, JsonBuilder *json)
{
  g_autofree char *object = vd_json_finish(json);
  g_string_append_len(text, object, (gssize)strlen(object) - 1);
}

VdReply vd_reply_json(VdStatus status, JsonBuilder *json)
{
  char *text = vd_json_finish(json);
  return (VdReply){status, g_bytes_new_take(text, strlen(text)), VD_JSON_TYPE};
}

VdReply vd_reply_error(VdStatus status, const char *text)
{
  g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
  vd_json_text(json, "error", text);
  return vd_reply_json(status, json);
}

VdReply vd_reply_status(VdStatus status)
{
  switch (status) {
  case VD_STATUS_MALFORMED:
    return vd_reply_error(status, _("The laptop did not understand that. Reload the page."));
  case VD_STATUS_NOT_FOUND:
    return vd_reply_error(status, _("The laptop has no such thing. Reload the page."));
  case VD_STATUS_TOO_LARGE:
    return vd_reply_error(status, _("That is too large to send."));
  default:
    return (VdReply){status};
  }
}
