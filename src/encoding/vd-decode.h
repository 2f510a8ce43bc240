#pragma once

#include <glib.h>

/*
 * A new string: the bytes as UTF-8, with no byte-order mark. NULL if they are no text in the
 * encoding, which is as iconv names it. Given none, bytes that are not UTF-8 are in the encoding
 * that uchardet names, and *guess is a new string with that name; otherwise it is NULL.
 */
char *vd_decode(GBytes *bytes, const char *encoding, char **guess);
