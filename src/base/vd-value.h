#pragma once

#include "base/vd-each.h"
#include "base/vd-terms.h"

/*
 * A value is a plain, reference-counted struct whose fields are described by a shape. One table
 * so serves copying, freeing, checking, editing by name, and the XML reader and writer.
 * A value that has been handed on is shared, and is not changed: copy it first.
 */

typedef enum {
  VD_FIELD_INT,      /* int, from min to max */
  VD_FIELD_FLAG,     /* gboolean, `no` or `yes` */
  VD_FIELD_TERM,     /* an enum, spelled by terms */
  VD_FIELD_DECIMAL,  /* int, in thousandths, from min to max */
  VD_FIELD_CLOCK,    /* int, minutes from midnight */
  VD_FIELD_DISTANCE, /* VdDistance */
  VD_FIELD_REACH,    /* VdDistance, or `sight` for no limit, held as a negative one */
  VD_FIELD_TEXT,     /* char *, NULL when empty */
  VD_FIELD_NUMBERS,  /* GArray of int, each from min to max; NULL when empty */
  VD_FIELD_CHILD,    /* a value, or NULL; an element in XML */
  VD_FIELD_LIST,     /* GPtrArray of at most max values, never NULL; elements in XML */
} VdFieldType;

typedef enum {
  VD_FIELD_REQUIRED = 1 << 0, /* Must be in a file; a text or child may not be empty. */
  VD_FIELD_ALWAYS = 1 << 1,   /* Written even when it has its fallback. */
  VD_FIELD_MULTILINE = 1 << 2,
  VD_FIELD_TRANSIENT = 1 << 3, /* Owned and copied, but never in a file. */
} VdFieldFlags;

typedef struct VdShape VdShape;

typedef struct {
  const char *name;
  VdFieldType type;
  gsize offset;
  VdFieldFlags flags;
  int min;
  int max;
  int fallback; /* What a new value starts with, for the types held in an int. */
  const VdTerm *terms;
  const VdShape *shape; /* Of a child or a list's items. */
  int n_shapes;         /* Above 1, shape is an array, and an item may have any of them. */
} VdField;

struct VdShape {
  const char *element;
  gsize size;
  const VdField *fields; /* Ends with an empty entry. */
  int tag;               /* If not 0, stored in the struct's first member, an enum. */
  void (*init)(gpointer value);
  /* What the fields cannot say one by one. It does not look at children. */
  gboolean (*check)(gconstpointer value, GError **error);
};

#define VD_FIELD(name, type, Struct, member, ...)                                                  \
  {                                                                                                \
    name, VD_FIELD_##type, offsetof(Struct, member), __VA_ARGS__                                   \
  }
#define VD_FIELD_AT(Type, value, field) G_STRUCT_MEMBER(Type, (value), (field)->offset)

gpointer vd_value_new(const VdShape *shape);
gpointer vd_value_ref(gconstpointer value);
/* Takes NULL too. */
void vd_value_unref(gpointer value);
const VdShape *vd_value_shape(gconstpointer value);

/* A copy that shares nothing, to edit freely. */
gpointer vd_value_copy(gconstpointer value);
/* A copy that shares its children. The source may be a struct on the stack, with NULL lists. */
gpointer vd_value_branch(const VdShape *shape, gconstpointer source);
/* Takes a reference, and returns one to the same contents that nobody else holds. */
gpointer vd_value_unshare(gpointer value);

/* Compares every field, transient ones and children too. */
gboolean vd_value_equal(gconstpointer a, gconstpointer b);
/* Whether that field, scalar or not, is the same in two values of one shape. */
gboolean vd_field_is_same(const VdField *field, gconstpointer a, gconstpointer b);
/* Whether the value and all its children could be saved and read again. */
gboolean vd_value_check(gconstpointer value, GError **error);

/* An empty list that owns its values. */
GPtrArray *vd_value_list_new(void);
/* A new list of the same values. NULL gives an empty one. */
GPtrArray *vd_value_list_share(const GPtrArray *source);
gboolean vd_value_lists_equal(const GPtrArray *a, const GPtrArray *b);

/* Declares the shape, and typed new, ref, copy and unref functions with g_autoptr support. */
#define VD_DECLARE_VALUE(Type, prefix)                                                             \
  extern const VdShape prefix##_shape;                                                             \
  typedef Type *Type##Pointer;                                                                     \
  G_GNUC_UNUSED static inline Type##Pointer prefix##_new(void)                                     \
  {                                                                                                \
    return vd_value_new(&prefix##_shape);                                                          \
  }                                                                                                \
  G_GNUC_UNUSED static inline Type##Pointer prefix##_ref(const Type *value)                        \
  {                                                                                                \
    return vd_value_ref(value);                                                                    \
  }                                                                                                \
  G_GNUC_UNUSED static inline Type##Pointer prefix##_copy(const Type *value)                       \
  {                                                                                                \
    return vd_value_copy(value);                                                                   \
  }                                                                                                \
  G_GNUC_UNUSED static inline void prefix##_unref(Type##Pointer value)                             \
  {                                                                                                \
    vd_value_unref(value);                                                                         \
  }                                                                                                \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, prefix##_unref)
