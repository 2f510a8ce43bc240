#pragma once

#include <json-glib/json-glib.h>

/*
 * A ruling changes few pieces, and adds few reports. So each item of a long list is put into JSON
 * once, and its text is used again while its value and its key are the same. The key must hold all
 * else that the text depends on.
 */
typedef struct VdMemo VdMemo;

VdMemo *vd_memo_new(void);
void vd_memo_free(VdMemo *memo);

/* If that item is known, appends it to the open array in `list`. */
gboolean vd_memo_recall(VdMemo *memo, GString *list, const char *key, gconstpointer value);
/* Closes the builder's object, keeps it as that item, and appends it. */
void vd_memo_keep(VdMemo *memo, GString *list, const char *key, gconstpointer value,
                  JsonBuilder *json);

/* Forgets what has not been used since the last sweep. */
void vd_memo_sweep(VdMemo *memo);
