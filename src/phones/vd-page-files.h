#pragma once

#include <glib.h>

/* What is served with no key: the page and its words. None of it comes from a game. */
typedef struct {
  GBytes *plain;
  GBytes *packed; /* With gzip. */
  const char *type;
} VdPageFile;

/* New bytes, packed with gzip. */
GBytes *vd_bytes_pack(GBytes *plain);

/* A new table from a path, such as `/` or `/phone.css`, to its VdPageFile. */
GHashTable *vd_page_files_load(void);
