#include "encoding/vd-decode.h"

#include <uchardet.h>

char *vd_decode(GBytes *bytes, const char *encoding, char **guess)
{
  gsize size = g_bytes_get_size(bytes);
  const char *data = size > 0 ? g_bytes_get_data(bytes, NULL) : "";
  *guess = NULL;
  if (g_utf8_validate_len(data, size, NULL)) {
    encoding = "UTF-8";
  } else if (encoding == NULL) {
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, data, size);
    uchardet_data_end(detector);
    encoding = *guess = g_strdup(uchardet_get_charset(detector));
    uchardet_delete(detector);
  }
  /* Counting the bytes read lets a file end in the middle of a character. */
  gsize read = 0;
  g_autofree char *text = encoding[0] != '\0'
                              ? g_convert(data, (gssize)size, "UTF-8", encoding, &read, &size, NULL)
                              : NULL;
  if (text == NULL || !g_utf8_validate_len(text, size, NULL))
    return NULL;
  return g_strdup(text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0));
}
