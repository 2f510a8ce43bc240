#pragma once

#include <gio/gio.h>

/* Fills the buffer from the system's source of randomness, which is fit for keys. */
void vd_process_fill_random(guint8 *buffer, gsize size);

/* Runs the main loop until the program is interrupted or told to end. It calls `ready` first. */
void vd_process_run_until_ended(GSourceOnceFunc ready, gpointer data);
