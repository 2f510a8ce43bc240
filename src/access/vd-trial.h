#pragma once

#include "commands/quick/vd-quick.h"

/*
 * As vd_access_preview(), but it gives the new record of the trial, or NULL. That may hold a die,
 * so it must not leave this layer.
 */
VdRecord *vd_access_try(const VdAsker *asker, const VdRequest *request, GError **error);
