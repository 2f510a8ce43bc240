#pragma once

#include <glib.h>

/*
 * A new string, `SALT:HASH`, in which HASH is the words' HMAC-SHA-256 under a random salt. It is
 * not stretched, since whoever can read the hash can read the game's secrets too.
 */
char *vd_passphrase_hash(const char *words);

/* Any words open a side with no passphrase, whose hash is NULL. */
gboolean vd_passphrase_opens(const char *hash, const char *words);
