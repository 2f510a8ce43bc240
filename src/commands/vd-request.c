#include "commands/vd-request.h"

VdRequest *vd_request_new_with(const char *command, const VdParam *params)
{
  VdRequest *request = g_new(VdRequest, 1);
  *request = (VdRequest){g_intern_string(command), params,
                         g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                         vd_value_list_new()};
  vd_request_begin_part(request);
  return request;
}

VdRequest *vd_request_copy(const VdRequest *request)
{
  VdRequest *copy = vd_request_new_with(request->command, request->params);
  for (guint i = 0; i < request->parts->len; i++) {
    const GPtrArray *part = request->parts->pdata[i];
    if (i > 0)
      vd_request_begin_part(copy);
    for (guint k = 0; k < part->len; k++)
      vd_request_add_argument(copy, part->pdata[k]);
  }
  for (guint i = 0; i < request->attached->len; i++)
    vd_request_attach(copy, request->attached->pdata[i]);
  return copy;
}

void vd_request_free(VdRequest *request)
{
  g_ptr_array_unref(request->parts);
  g_ptr_array_unref(request->attached);
  g_free(request);
}

void vd_request_begin_part(VdRequest *request)
{
  g_ptr_array_add(request->parts,
                  g_ptr_array_new_with_free_func((GDestroyNotify)vd_argument_unref));
}

void vd_request_add_argument(VdRequest *request, const VdArgument *argument)
{
  g_ptr_array_add(request->parts->pdata[request->parts->len - 1], vd_argument_ref(argument));
}

static const VdParam *get_param(const VdRequest *request, const char *name)
{
  const VdParam *param = vd_param_find(request->params, name);
  if (param == NULL)
    g_error("%s has no parameter %s", request->command, name);
  return param;
}

static VdArgument *add_blank(VdRequest *request, const char *name)
{
  g_autoptr(VdArgument) argument = vd_argument_new(get_param(request, name));
  vd_request_add_argument(request, argument);
  return argument;
}

void vd_request_add(VdRequest *request, const char *name, const char *value)
{
  const VdParam *param = get_param(request, name);
  g_return_if_fail(param->type == VD_ARG_STRING && !vd_param_is_switch(param));
  if (value != NULL)
    add_blank(request, name)->text = g_strdup(value);
}

void vd_request_add_int(VdRequest *request, const char *name, int value)
{
  add_blank(request, name)->number = value;
}

void vd_request_add_id(VdRequest *request, const char *name, int id)
{
  VdArgument *argument = add_blank(request, name);
  if (argument->param->type == VD_ARG_PIECE)
    argument->piece = id;
  else
    argument->who.side = id;
}

void vd_request_add_point(VdRequest *request, const char *name, VdPoint point)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE];
  char y[G_ASCII_DTOSTR_BUF_SIZE];
  VdArgument *argument = add_blank(request, name);
  argument->point = point;
  argument->text = g_strconcat(g_ascii_formatd(x, sizeof x, "%.3f", point.x), ",",
                               g_ascii_formatd(y, sizeof y, "%.3f", point.y), NULL);
}

void vd_request_add_option(VdRequest *request, const char *option, const char *value)
{
  VdArgument *argument = add_blank(request, "option");
  argument->option = vd_option_find(option, NULL);
  argument->text = g_strdup(value);
}

gboolean vd_request_read(VdRequest *request, const VdGame *game, const char *name, const char *text,
                         GError **error)
{
  g_autoptr(VdArgument) argument = vd_argument_read(get_param(request, name), game, text, error);
  if (argument != NULL)
    vd_request_add_argument(request, argument);
  return argument != NULL;
}

void vd_request_remove(VdRequest *request, const char *name)
{
  for (guint i = 0; i < request->parts->len; i++)
    while (g_ptr_array_remove(request->parts->pdata[i],
                              (gpointer)vd_part_find(request->parts->pdata[i], name, 0)))
      ;
}

void vd_request_attach(VdRequest *request, gconstpointer value)
{
  g_ptr_array_add(request->attached, vd_value_ref(value));
}

gconstpointer vd_request_find_attached(const VdRequest *request, const VdShape *shape)
{
  VD_EACH (const void, value, request->attached)
    if (vd_value_shape(value) == shape)
      return value;
  return NULL;
}

const VdArgument *vd_part_find(const GPtrArray *part, const char *name, guint index)
{
  VD_EACH (const VdArgument, argument, part)
    if (g_str_equal(argument->param->name, name) && index-- == 0)
      return argument;
  return NULL;
}

const char *vd_request_get_nth(const VdRequest *request, const char *name, guint index)
{
  const VdArgument *argument = vd_part_find(request->parts->pdata[0], name, index);
  return argument != NULL ? argument->text : NULL;
}

const char *vd_request_get(const VdRequest *request, const char *name)
{
  return vd_request_get_nth(request, name, 0);
}

const VdArgument *vd_request_value(const VdRequest *request, const char *name)
{
  static const VdArgument BLANK;
  const VdArgument *argument = vd_part_find(request->parts->pdata[0], name, 0);
  return argument != NULL ? argument : &BLANK;
}

gboolean vd_request_get_flag(const VdRequest *request, const char *name)
{
  return vd_request_value(request, name)->number != 0;
}
