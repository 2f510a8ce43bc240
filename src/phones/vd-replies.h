#pragma once

#include "access/vd-json.h"
#include "phones/vd-exchange.h"

/* Both close the object that is open. The first returns a new string. */
char *vd_json_finish(JsonBuilder *json);
VdReply vd_reply_json(VdStatus status, JsonBuilder *json);

VdReply vd_reply_error(VdStatus status, const char *text);
/* With the usual words for that status, if it has any. */
VdReply vd_reply_status(VdStatus status);
