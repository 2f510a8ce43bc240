#include "rules/vd-own-table.h"

#include <glib/gi18n.h>

const VdTerm vd_hooks[] = {{"none", N_("Only when I ask")},
                           {"spotting", N_("To spot a marker or a card")},
                           {"dispatch", N_("When a dispatch arrives")},
                           {NULL}};

const VdTerm vd_hearers[] = {{"usual", N_("As usual")},
                             {"nobody", N_("Nobody"), "umpire"},
                             {"all", N_("Everyone"), "everyone"},
                             {"roller", N_("Whomever I tell"), "spotter"},
                             {"other", N_("The piece’s owner"), "owner"},
                             {"both", N_("Both, in private")},
                             {NULL}};

const VdTerm vd_effects[] = {
    {"none", N_("Leave it"), "accept"}, {"real", N_("Show it real")},
    {"uncover", N_("Uncover it")},      {"place", N_("Place it")},
    {"delay", N_("Delayed")},           {"again", N_("Delayed; roll again")},
    {"lose", N_("Lost"), "lost"},       {NULL}};

gboolean vd_effect_suits(VdEffect effect, VdHook hook)
{
  return effect == VD_EFFECT_NONE ||
         hook == (effect <= VD_EFFECT_PLACE ? VD_HOOK_SPOTTING : VD_HOOK_DISPATCH);
}

VdHearers vd_own_result_hearers(const VdOwnResult *result, VdHook hook)
{
  if (result->hearers != VD_HEARERS_USUAL)
    return result->hearers;
  if (hook == VD_HOOK_SPOTTING)
    return VD_HEARERS_ALL;
  /* The next table may yet lose the dispatch. */
  const gboolean withheld = result->effect >= VD_EFFECT_DELAY || result->then != NULL;
  return hook == VD_HOOK_DISPATCH && withheld ? VD_HEARERS_NOBODY : VD_HEARERS_ROLLER;
}

const char *vd_hearers_label(VdHearers hearers, VdHook hook)
{
  if (hearers == VD_HEARERS_ROLLER && hook != VD_HOOK_NONE)
    return hook == VD_HOOK_SPOTTING ? _("The spotter") : _("The receiver");
  if (hearers == VD_HEARERS_OTHER && hook == VD_HOOK_DISPATCH)
    return _("The sender");
  return vd_term_label(vd_hearers, (int)hearers);
}

const char *vd_effect_label(VdEffect effect, VdHook hook)
{
  return effect == VD_EFFECT_NONE && hook == VD_HOOK_DISPATCH
             ? _("Accepted")
             : vd_term_label(vd_effects, (int)effect);
}
