#include "commands/vd-act.h"

/* Reading the request. */

gboolean vd_act_next_part(VdAct *act)
{
  act->part = (act->part + 1) % act->request->parts->len;
  return act->part != 0;
}

const GPtrArray *vd_act_part(const VdAct *act)
{
  return act->request->parts->pdata[act->part];
}

GPtrArray *vd_part_list_one_offs(const GPtrArray *part)
{
  GPtrArray *modifiers = vd_value_list_new();
  VD_EACH (const VdArgument, argument, part)
    if ((argument->param->type == VD_ARG_ONE_OFF || argument->param->type == VD_ARG_MODIFIER) &&
        argument->list != NULL)
      g_ptr_array_add(modifiers, vd_value_ref(argument->list->pdata[0]));
  return modifiers;
}

const VdArgument *vd_act_get_nth(const VdAct *act, const char *name, guint index)
{
  return vd_part_find(vd_act_part(act), name, index);
}

const VdArgument *vd_act_get(const VdAct *act, const char *name)
{
  return vd_act_get_nth(act, name, 0);
}

gboolean vd_act_has(const VdAct *act, const char *name)
{
  return vd_act_get(act, name) != NULL;
}

int vd_act_int(const VdAct *act, const char *name, int fallback)
{
  const VdArgument *argument = vd_act_get(act, name);
  return argument != NULL ? argument->number : fallback;
}

gboolean vd_act_flag(const VdAct *act, const char *name)
{
  return vd_act_int(act, name, FALSE) != FALSE;
}

const char *vd_act_text(const VdAct *act, const char *name)
{
  const VdArgument *argument = vd_act_get(act, name);
  return argument != NULL ? argument->text : NULL;
}

const VdDistance *vd_act_distance(const VdAct *act, const char *name)
{
  const VdArgument *argument = vd_act_get(act, name);
  return argument != NULL ? &argument->distance : NULL;
}

const VdPiece *vd_act_piece(const VdAct *act, const char *name)
{
  const VdArgument *argument = vd_act_get(act, name);
  return argument != NULL ? vd_game_piece(act->game, argument->piece) : NULL;
}

VdWho vd_act_who(const VdAct *act, const char *name)
{
  const VdArgument *argument = vd_act_get(act, name);
  return argument != NULL ? argument->who : VD_EVERYONE;
}

const VdSide *vd_act_side(const VdAct *act, const char *name)
{
  return vd_game_side(act->game, vd_act_who(act, name).side);
}

gboolean vd_act_fields(const VdAct *act, gpointer value, GError **error)
{
  const GPtrArray *part = vd_act_part(act);
  VD_EACH (const VdArgument, argument, part) {
    const VdField *field = vd_field_find(vd_value_shape(value), argument->param->name);
    const char *text = vd_param_is_switch(argument->param) ? vd_no_yes[argument->number != 0].code
                                                           : argument->text;
    if (field != NULL && !vd_field_set(field, value, text, act->game->options->tape, error)) {
      g_prefix_error(error, "%s: ", field->name);
      return FALSE;
    }
  }
  return TRUE;
}
