#pragma once

#include <glib.h>

/* One piece of damage, as a bad line or a bad disk does it. It may put in a zero byte. */
static inline void mangle(GRand *rand, GString *bytes)
{
  if (bytes->len == 0)
    return;
  const int at = g_rand_int_range(rand, 0, (int)bytes->len);
  const int span = g_rand_int_range(rand, 1, MIN((int)bytes->len - at, 24) + 1);
  g_autofree char *run = g_memdup2(bytes->str + at, (gsize)span);
  switch (g_rand_int_range(rand, 0, 8)) {
  case 0:
    g_string_truncate(bytes, (gsize)at);
    break;
  case 1:
    g_string_erase(bytes, at, span);
    break;
  case 2:
    g_string_insert_len(bytes, at, run, span);
    break;
  case 3:
    bytes->str[at] = g_rand_boolean(rand) ? '\0' : '\xff';
    break;
  case 4:
    bytes->str[at] = (char)g_rand_int(rand);
    break;
  default:
    bytes->str[at] = (char)(bytes->str[at] ^ 1 << g_rand_int_range(rand, 0, 8));
  }
}
