#pragma once

#include "base/vd-distance.h"
#include "game/model/vd-scouting.h"

/*
 * A sentence, kept as a code and its values and put into the reader's language only when shown.
 * Its words depend on nothing else, so it can give away no more than it holds.
 */

typedef enum {
#define VD_PHRASE(name, ...) VD_PHRASE_##name,
#define VD_PLURAL VD_PHRASE
#include "game/phrases/vd-phrases.h"
#undef VD_PHRASE
#undef VD_PLURAL
  VD_N_PHRASES,
} VdPhraseCode;

typedef struct {
  VdPhraseCode code;
  const char *name; /* Names are as they were at the time. */
  const char *other;
  const char *text;
  const char *term; /* A code from the terms that go with this phrase. */
  int n;            /* Picks the plural form. */
  int a;
  int b;
  VdDistance distance;
  VdDistance limit;
  GPtrArray *troops; /* VdTroops */
  GArray *numbers;   /* Rising. With the side's name they make {pieces}: `Red 1, 8 and 9`. */
} VdPhrase;
VD_DECLARE_VALUE(VdPhrase, vd_phrase)

/* A phrase on the stack: VD_WORDS(REMOVE, .name = name). */
#define VD_WORDS(what, ...) (&(const VdPhrase){.code = VD_PHRASE_##what, __VA_ARGS__})

/* New strings. The scale only adds the tape distance to one in yards. */
char *vd_phrase_to_text(const VdPhrase *phrase, VdScale scale);
char *vd_phrases_to_text(const GPtrArray *phrases, VdScale scale);

static inline gboolean vd_phrase_is_one_off(const VdPhrase *phrase)
{
  return phrase->code == VD_PHRASE_ONE_OFF || phrase->code == VD_PHRASE_ONE_OFF_FOR;
}

/* Adds a copy to a list of VdPhrase. */
void vd_phrases_add(GPtrArray *phrases, const VdPhrase *phrase);
