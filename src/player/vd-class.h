#pragma once

#include <gtk/gtk.h>

/* What every class would otherwise spell out. `klass` is the parameter of its class_init. */

#define VD_RESOURCE(path) "/org/vedette/Vedette/" path

/* G_DEFINE_FINAL_TYPE, for a widget whose instances need nothing but their template. */
#define VD_DEFINE_TEMPLATE_TYPE(Type, prefix, PARENT)                                              \
  G_DEFINE_FINAL_TYPE(Type, prefix, PARENT)                                                        \
  static void prefix##_init(struct _##Type *self)                                                  \
  {                                                                                                \
    gtk_widget_init_template(GTK_WIDGET(self));                                                    \
  }

/*
 * These head the body of prefix_dispose() or prefix_finalize(), in which `self` is the instance.
 * The parent class's function is called after it.
 */
#define VD_DISPOSE(Type, prefix) VD_CHAINED(Type, prefix, dispose)
#define VD_FINALIZE(Type, prefix) VD_CHAINED(Type, prefix, finalize)
#define VD_CHAINED(Type, prefix, step)                                                             \
  static void prefix##_##step##_own(struct _##Type *self);                                         \
  static void prefix##_##step(GObject *object)                                                     \
  {                                                                                                \
    prefix##_##step##_own((struct _##Type *)object);                                               \
    G_OBJECT_CLASS(prefix##_parent_class)->step(object);                                           \
  }                                                                                                \
  static void prefix##_##step##_own(struct _##Type *self)

/* Our own types that a .ui file names must be known before it is read. */
#define VD_ENSURE_TYPES(...) VD_MAP_ARGS(g_type_ensure, (), __VA_ARGS__)

/* The path is that under ui/. */
#define VD_SET_TEMPLATE(klass, path)                                                               \
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), VD_RESOURCE(path))

/* Each of these fields of `Type` gets the template's object of the same id. */
#define VD_BIND_CHILDREN(klass, Type, ...)                                                         \
  VD_MAP_ARGS(gtk_widget_class_bind_template_child, (GTK_WIDGET_CLASS(klass), Type, ), __VA_ARGS__)

/* The functions that the template names as handlers. */
#define VD_BIND_CALLBACKS(klass, ...)                                                              \
  VD_MAP_ARGS(gtk_widget_class_bind_template_callback, (GTK_WIDGET_CLASS(klass), ), __VA_ARGS__)

/* A signal that returns nothing. The types of its parameters follow. Gives the signal's id. */
#define VD_ADD_SIGNAL(klass, name, ...)                                                            \
  g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,             \
               G_TYPE_NONE,                                                                        \
               G_N_ELEMENTS(((GType[]){G_TYPE_NONE, __VA_ARGS__})) - 1 __VA_OPT__(, ) __VA_ARGS__)

/* Calls `handler(self, …)` at each signal, until either object has gone. */
#define VD_CONNECT(instance, signal, handler, self)                                                \
  g_signal_connect_object(instance, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED)

/*
 * VD_MAP_ARGS(f, (a, ), x, y) is `f(a, x), f(a, y)`. A macro cannot call itself, so each step
 * leaves the next for a later scan. There are scans for 32 items; many more do not compile.
 */
#define VD_MAP_ARGS(f, first, ...) (VD_SCAN_32(VD_MAP_ARGS_STEP(f, first, __VA_ARGS__)))
#define VD_MAP_ARGS_STEP(f, first, item, ...)                                                      \
  VD_CALL(f, VD_UNWRAP first item)                                                                 \
  __VA_OPT__(, VD_MAP_ARGS_NEXT VD_PARENTHESES(f, first, __VA_ARGS__))
#define VD_MAP_ARGS_NEXT() VD_MAP_ARGS_STEP
#define VD_PARENTHESES ()
#define VD_CALL(f, ...) f(__VA_ARGS__)
#define VD_SCAN_32(...) VD_SCAN_8(VD_SCAN_8(VD_SCAN_8(VD_SCAN_8(__VA_ARGS__))))
#define VD_SCAN_8(...) VD_SCAN(VD_SCAN(VD_SCAN(VD_SCAN(VD_SCAN(VD_SCAN(VD_SCAN(__VA_ARGS__)))))))
#define VD_SCAN(...) __VA_ARGS__
#define VD_UNWRAP(...) __VA_ARGS__
