#include "commands/vd-command.h"

#define VD_COMMAND(name) extern const VdCommand vd_command_##name;
#include "commands/vd-commands.h"
#undef VD_COMMAND

const VdCommand *const vd_commands[] = {
#define VD_COMMAND(name) &vd_command_##name,
#include "commands/vd-commands.h" /* NOLINT(readability-duplicate-include) */
#undef VD_COMMAND
    NULL,
};

const VdCommand *vd_command_find(const char *name)
{
  for (const VdCommand *const *command = vd_commands; *command != NULL; command++)
    if (g_str_equal((*command)->name, name))
      return *command;
  return NULL;
}
