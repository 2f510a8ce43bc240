#pragma once

#include "game/model/vd-game.h"

/* The scenario file as a tree of values, which the reader, the writer and the schema all follow. */

enum { VD_FORMAT = 3 };

/* No real game comes near this within VD_MAX_FILE_BYTES. It bounds the reader's memory. */
enum { VD_MAX_ELEMENTS = 2000000 };

typedef struct {
  VdGame game;
  GPtrArray *prelude; /* VdRecord */
} VdSetup;

typedef struct {
  GPtrArray *records; /* VdRecord */
} VdJournal;

typedef struct {
  int format;
  VdSetup *setup;
  VdJournal *journal; /* NULL until play begins. */
} VdFile;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdFile, vd_value_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdSetup, vd_value_unref)

const VdShape *vd_file_shape(void);
const VdShape *vd_setup_shape(void);

static inline gboolean vd_field_is_stored(const VdField *field)
{
  return !(field->flags & VD_FIELD_TRANSIENT);
}

/* How many shapes the field's children may have; 0 for an attribute, or what is not stored. */
static inline int vd_field_count_shapes(const VdField *field)
{
  return vd_field_is_scalar(field) || !vd_field_is_stored(field) ? 0 : MAX(field->n_shapes, 1);
}
