#include "base/vd-dice.h"

#include "base/vd-error.h"
#include "base/vd-text.h"

#include <glib/gi18n.h>

enum { WORDS_A_BLOCK = 8 };

static guint32 next_word(VdDice *dice)
{
  const gsize index = dice->words_used % WORDS_A_BLOCK;
  if (index == 0) {
    g_autofree char *message =
        g_strdup_printf("%s/%d/%d/%d/%u", dice->purpose, dice->subject, dice->turn,
                        dice->occurrence, dice->words_used / WORDS_A_BLOCK);
    g_autoptr(GHmac) hmac =
        g_hmac_new(G_CHECKSUM_SHA256, (const guchar *)dice->seed, strlen(dice->seed));
    gsize length = sizeof dice->block;
    g_hmac_update(hmac, (const guchar *)message, -1);
    g_hmac_get_digest(hmac, dice->block, &length);
  }
  dice->words_used++;
  const guint8 *bytes = dice->block + index * 4;
  return (guint32)bytes[0] << 24 | (guint32)bytes[1] << 16 | (guint32)bytes[2] << 8 | bytes[3];
}

int vd_dice_draw(VdDice *dice, int bound)
{
  g_return_val_if_fail(bound > 0, 0);

  const guint64 span = G_GUINT64_CONSTANT(1) << 32;
  const guint64 fair = span - span % (guint64)bound;
  guint32 word = next_word(dice);
  while (word >= fair)
    word = next_word(dice);
  return (int)(word % (guint32)bound);
}

void vd_dice_shuffle(VdDice *dice, int *values, int count)
{
  for (int i = count - 1; i > 0; i--) {
    const int j = vd_dice_draw(dice, i + 1);
    const int held = values[i];
    values[i] = values[j];
    values[j] = held;
  }
}

gboolean vd_die_parse(const char *text, int *die, GError **error)
{
  int face = 0;
  if (!vd_text_to_int(text, 0, VD_DIE_FACES, &face, NULL))
    return vd_refuse(error, _("A die shows 1 to 10 (0 counts as 10), not “%s”."),
                     vd_text_or_empty(text));
  *die = face == 0 ? VD_DIE_FACES : face;
  return TRUE;
}

char *vd_seed_new(void)
{
  /* Each new generator takes 128 bits from the system's source of randomness. */
  g_autoptr(GRand) generator = g_rand_new();
  GString *seed = g_string_new(NULL);
  for (int i = 0; i < 4; i++)
    g_string_append_printf(seed, "%08x", g_rand_int(generator));
  return g_string_free(seed, FALSE);
}
