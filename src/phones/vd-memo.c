#include "phones/vd-memo.h"

#include "base/vd-value.h"
#include "phones/vd-replies.h"

typedef struct {
  gpointer value;
  char *text;
  gboolean used;
} Item;

struct VdMemo {
  GHashTable *items;
};

static void item_free(gpointer data)
{
  Item *item = data;
  vd_value_unref(item->value);
  g_free(item->text);
  g_free(item);
}

VdMemo *vd_memo_new(void)
{
  VdMemo *memo = g_new(VdMemo, 1);
  memo->items = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, item_free);
  return memo;
}

void vd_memo_free(VdMemo *memo)
{
  g_hash_table_unref(memo->items);
  g_free(memo);
}

static void use(Item *item, GString *list)
{
  item->used = TRUE;
  if (list->str[list->len - 1] != '[')
    g_string_append_c(list, ',');
  g_string_append(list, item->text);
}

gboolean vd_memo_recall(VdMemo *memo, GString *list, const char *key, gconstpointer value)
{
  Item *item = g_hash_table_lookup(memo->items, key);
  if (item == NULL || !vd_value_equal(item->value, value))
    return FALSE;
  use(item, list);
  return TRUE;
}

void vd_memo_keep(VdMemo *memo, GString *list, const char *key, gconstpointer value,
                  JsonBuilder *json)
{
  Item *item = g_new(Item, 1);
  *item = (Item){vd_value_ref(value), vd_json_finish(json)};
  g_hash_table_replace(memo->items, g_strdup(key), item);
  use(item, list);
}

static gboolean is_unused(gpointer key, gpointer data, gpointer unused)
{
  Item *item = data;
  const gboolean was_used = item->used;
  item->used = FALSE;
  return !was_used;
}

void vd_memo_sweep(VdMemo *memo)
{
  g_hash_table_foreach_remove(memo->items, is_unused, NULL);
}
