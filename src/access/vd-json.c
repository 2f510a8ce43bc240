#include "access/vd-json.h"

void vd_json_text(JsonBuilder *json, const char *name, const char *text)
{
  json_builder_set_member_name(json, name);
  if (text != NULL)
    json_builder_add_string_value(json, text);
  else
    json_builder_add_null_value(json);
}

void vd_json_int(JsonBuilder *json, const char *name, gint64 value)
{
  json_builder_add_int_value(json_builder_set_member_name(json, name), value);
}

void vd_json_flag(JsonBuilder *json, const char *name, gboolean value)
{
  json_builder_add_boolean_value(json_builder_set_member_name(json, name), value);
}

void vd_json_begin_array(JsonBuilder *json, const char *name)
{
  json_builder_begin_array(json_builder_set_member_name(json, name));
}

void vd_json_begin_object(JsonBuilder *json, const char *name)
{
  json_builder_begin_object(json_builder_set_member_name(json, name));
}

void vd_json_int_or_null(JsonBuilder *json, const char *name, int value)
{
  if (value != 0)
    vd_json_int(json, name, value);
  else
    vd_json_text(json, name, NULL);
}

void vd_json_list(JsonBuilder *json, const char *name, const GPtrArray *values,
                  void (*add)(JsonBuilder *json, gconstpointer value))
{
  vd_json_begin_array(json, name);
  for (guint i = 0; i < values->len; i++) {
    json_builder_begin_object(json);
    add(json, values->pdata[i]);
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}
