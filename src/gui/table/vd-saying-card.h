#pragma once

#include "game/history/vd-ruling.h"
#include "gui/common/vd-deliveries.h"

#include <gtk/gtk.h>

/* The words of a ruling for one audience, in large type. */
#define VD_TYPE_SAYING_CARD (vd_saying_card_get_type())
G_DECLARE_FINAL_TYPE(VdSayingCard, vd_saying_card, VD, SAYING_CARD, GtkBox)

typedef enum {
  VD_SAYING_TO_SAY,  /* By the umpire. */
  VD_SAYING_TO_TELL, /* The same, and not yet marked as told. */
  VD_SAYING_TO_READ, /* By the side that holds the laptop. */
  VD_SAYING_VOID,    /* It has been undone. */
} VdSayingMood;

/* A NULL text empties and hides the card. */
void vd_saying_card_show(VdSayingCard *self, const VdSaying *saying, VdSayingMood mood);
/* Private words that a phone has, or has shown, are no longer headed as words to say. */
void vd_saying_card_follow_phones(VdSayingCard *self, VdDeliveries *deliveries);
