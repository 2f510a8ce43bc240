#include "access/vd-passphrase.h"

#include "base/vd-dice.h"

static char *hash_with(const char *salt, const char *words)
{
  /* An accent is the same letter however the keyboard composes it. */
  g_autofree char *normal = g_utf8_normalize(words, -1, G_NORMALIZE_NFC);
  g_autofree char *digest =
      g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)salt, strlen(salt), normal, -1);
  return g_strjoin(":", salt, digest, NULL);
}

char *vd_passphrase_hash(const char *words)
{
  g_autofree char *salt = vd_seed_new();
  return hash_with(salt, words);
}

gboolean vd_passphrase_opens(const char *hash, const char *words)
{
  if (hash == NULL)
    return TRUE;
  g_autofree char *salt = g_strndup(hash, strcspn(hash, ":"));
  g_autofree char *found = hash_with(salt, words);
  return g_str_equal(found, hash);
}
