#pragma once

#include <json-glib/json-glib.h>

/* Adds a member for each of the page's own words, in the laptop's language, to an open object. */
void vd_phone_words_add(JsonBuilder *json);
