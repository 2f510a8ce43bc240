#pragma once

#include "phones/vd-phones.h"

/*
 * Tells the remote what came of a photograph, in words that must hold no secret. NULL takes them
 * away again. It does nothing while the phones are off.
 */
void vd_phones_tell_of_photo(VdPhones *self, const char *words);
