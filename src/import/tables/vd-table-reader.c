#include "import/tables/vd-table-reader.h"

#include "base/vd-text.h"
#include "import/vd-words.h"

VdForce *vd_table_reader_command(VdTableReader *reader, VdForce *parent, const char *name, int line)
{
  g_autofree char *folded = vd_text_fold(name);
  g_autofree char *key = g_strdup_printf("%p %s", (void *)parent, folded);
  VdForce *command = g_hash_table_lookup(reader->commands, key);
  if (command == NULL) {
    g_auto(GStrv) words = vd_words_split(name);
    command = vd_oob_add(reader->oob, parent, name, line);
    command->arm = vd_words_arm(words);
    g_hash_table_insert(reader->commands, g_steal_pointer(&key), command);
  }
  return command;
}
