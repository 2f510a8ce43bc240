#include "phones/vd-phone-words.h"

#include "access/vd-json.h"

#include <glib/gi18n.h>

/* ui/phone asks for each by its key, and fills in the names that stand in braces. */
static const struct {
  const char *key;
  const char *text;
} WORDS[] = {
    {"keyless", N_("Scan Your Code")},
    {"keyless_advice",
     N_("Point this phone’s camera at your QR code, on the laptop or your slip.")},
    {"refused", N_("This Code Does Not Work")},
    {"refused_advice", N_("It has been withdrawn, or is for another game. Ask for a new one.")},
    {"unreached", N_("No Answer from the Laptop")},
    {"unreached_advice", N_("Check that this phone is on the same Wi-Fi. Trying again…")},
    {"out_of_touch", N_("Out of touch with the laptop, so this may be old news. Trying again…")},

    /* Translators: this and the next six are tabs on a phone, with room for about ten letters. */
    {"reports", N_("Reports")},
    {"forces", N_("Forces")},
    {"table", N_("Table")},
    {"map", N_("Map")},
    {"write", N_("Write")},
    {"play", N_("Play")},
    {"rulings", N_("Rulings")},

    {"new", N_("Just In")},
    /* Translators: here and below, keep a name in braces as it is. */
    {"new_reports", N_("New reports: {count}")},
    {"private_to", N_("For {who}")},
    {"to_everyone", N_("For everyone")},
    {"show_older", N_("Show Earlier Reports")},
    {"briefing", N_("Briefing")},
    {"seal", N_("Seal: {code}")},
    {"turn_code", N_("The turn’s code: {code}")},
    {"mover", N_("Next marker move: {side}.")},

    {"no_pieces", N_("You have no pieces.")},
    {"nothing_seen", N_("Nothing is to be seen.")},
    {"sketch", N_("Sketch")},
    {"sketch_of", N_("Sketch of {piece}")},
    {"add_tick", N_("Add a tick to {piece}")},
    {"take_tick", N_("Take a tick off {piece}")},

    {"map_picture", N_("The map, with north at the top. It is given in words below.")},
    {"map_in_words", N_("The Map in Words")},
    {"zoom_in", N_("Zoom In")},
    {"zoom_out", N_("Zoom Out")},
    {"piece", N_("Piece")},
    {"choose_piece", N_("Choose a piece to move…")},
    {"tap_the_map", N_("Tap where it is to go.")},
    {"move_of", N_("A move of {length}")},
    {"east", N_("East")},
    {"north", N_("North")},
    {"facing", N_("Facing")},
    {"turn_left", N_("Turn Left")},
    {"turn_right", N_("Turn Right")},
    {"plot", N_("Plot")},
    {"move", N_("Move")},
    {"plotted", N_("Plotted. It waits for the umpire.")},
    {"take_back", N_("Take Back")},

    {"not_playing", N_("You can write now, and send once play has begun.")},
    {"dispatch", N_("Dispatch")},
    {"addressee", N_("To")},
    {"ride", N_("Ride")},
    {"ride_hint", N_("Its length, if measured")},
    {"choose", N_("Choose…")},
    {"other_sides", N_("Under a flag of truce")},
    {"of_enemy", N_("{who} (not on your side)")},
    {"send", N_("Send by Courier")},
    {"sending", N_("Sending…")},
    {"waiting_to_send", N_("No answer from the laptop yet. This will go as soon as it can.")},
    {"stop_trying", N_("Stop Trying")},
    {"stopped",
     N_("Stopped. If it did get through, it will be listed here once you are in touch.")},
    {"sent", N_("Sent.")},
    {"sent_dispatches", N_("Your Dispatches")},
    {"to", N_("To {who}")},
    {"orders", N_("Orders for This Turn")},
    {"hand_in", N_("Hand In")},
    {"handed_in", N_("Handed in.")},
    {"orders_given", N_("Handed in")},

    {"quick_entry", N_("Type what happened")},
    {"suggestions", N_("Suggestions")},
    {"enter", N_("Enter")},
    {"done", N_("Done.")},
    {"no_answer", N_("No answer from the laptop. Try Again will not do it twice.")},
    {"try_again", N_("Try Again")},
    {"close", N_("Close")},
    {"undo", N_("Undo")},
    {"ask_undo", N_("Ask All Sides to Undo")},
    {"asks_undo", N_("Undo this? Asked by {side}")},
    {"waiting_for", N_("Waiting for {names}.")},
    {"agree", N_("Agree")},
    {"decline", N_("Decline")},
    {"cancel", N_("Cancel")},

    {"say_to_everyone", N_("Say to everyone")},
    {"say_aloud_to", N_("Say aloud, to {who}")},
    {"nothing_to_say", N_("Nothing to say aloud.")},
    {"to_tell", N_("To Tell")},
    {"told", N_("Told")},
    {"still_writing", N_("Still Writing Orders")},
    {"rides", N_("Dispatches Not Yet Sent")},
    {"from_to", N_("From {writer} to {reader}")},
    {"take_photograph", N_("Take Photograph")},
    {"photograph_sent", N_("Sent. The laptop is reading it…")},
    {"photograph_lost", N_("The photograph did not get through.")},
    {"photograph_too_large", N_("That photograph is too large. Set the camera to fewer pixels.")},
};

void vd_phone_words_add(JsonBuilder *json)
{
  /* Translators: your language's tag, such as de or pt-BR. It picks a screen reader's voice. */
  vd_json_text(json, "lang", C_("language tag", "en"));
  /* Translators: rtl if your language is written from right to left, and otherwise ltr. */
  vd_json_text(json, "dir", C_("direction of text", "ltr"));
  for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++)
    vd_json_text(json, WORDS[i].key, _(WORDS[i].text));
}
