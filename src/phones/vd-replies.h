#pragma once

#include "access/vd-json.h"
#include "phones/vd-exchange.h"

/* Both close the object that is open. The first returns a new string. */
char *vd_json_finish(JsonBuilder *json);
VdReply vd_reply_json(VdStatus status, JsonBuilder *json);
/* Appends the object's text without its closing brace, so that more members can follow. */
void vd_json_append_open(GString *text, JsonBuilder *json);

VdReply vd_reply_error(VdStatus status, const char *text);
/* With the usual words for that status, if it has any. */
VdReply vd_reply_status(VdStatus status);
