#pragma once

#include <json-glib/json-glib.h>

/* Members of the object that is open. A NULL text is null. */
void vd_json_text(JsonBuilder *json, const char *name, const char *text);
void vd_json_int(JsonBuilder *json, const char *name, gint64 value);
void vd_json_flag(JsonBuilder *json, const char *name, gboolean value);
/* Close these with json_builder_end_array() and json_builder_end_object(). */
void vd_json_begin_array(JsonBuilder *json, const char *name);
void vd_json_begin_object(JsonBuilder *json, const char *name);

/* 0 is null. */
void vd_json_int_or_null(JsonBuilder *json, const char *name, int value);
/* An array with an object for each value, which `add` fills in. */
void vd_json_list(JsonBuilder *json, const char *name, const GPtrArray *values,
                  void (*add)(JsonBuilder *json, gconstpointer value));
