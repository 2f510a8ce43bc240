#pragma once

#include <glib.h>

/* Throughout the model, an empty text is NULL. */
static inline const char *vd_text_or_empty(const char *text)
{
  return text != NULL ? text : "";
}

static inline gboolean vd_text_is_empty(const char *text)
{
  return text == NULL || text[0] == '\0';
}

/* Frees *slot and stores a copy of the text, or NULL for an empty one. */
void vd_text_set(char **slot, const char *text);

/* Refuses what XML cannot hold: bad UTF-8, control characters, more than VD_MAX_TEXT. */
gboolean vd_text_check(const char *text, gboolean multiline, GError **error);

/* Like vd_text_set(), for typed text: trims, mends line ends, then checks. On failure *slot stays.
 */
gboolean vd_text_set_clean(char **slot, const char *text, gboolean multiline, GError **error);

/* A new key under which names compare equal whatever their case, spacing or composition. */
char *vd_text_fold(const char *text);
gboolean vd_text_same(const char *a, const char *b);

/* A whole number, with an optional sign, from min to max. */
gboolean vd_text_to_int(const char *text, int min, int max, int *out, GError **error);

/* Appends the separator, unless the string is empty, and then the text. */
void vd_text_append(GString *string, const char *separator, const char *text);

/* The same, for a text that is formatted. */
void vd_text_add(GString *string, const char *separator, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
