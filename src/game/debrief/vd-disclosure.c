#include "game/debrief/vd-disclosure.h"

#include "base/vd-text.h"

#include <glib/gi18n.h>

const VdTerm vd_topics[] = {
    {"false-report", N_("False reports")},
    {"dummy", N_("Dummies")},
    {"courier", N_("Couriers")},
    {"die", N_("Dice")},
    {"override", N_("Overrides")},
    {"ruling", N_("Rulings")},
    {"piece", N_("Pieces")},
    {NULL},
};

const char *vd_topic_absence(VdTopic topic)
{
  static const char *const ABSENCES[VD_N_LISTED_TOPICS] = {
      N_("No scout brought a false report."),
      N_("No dummy stood on the table."),
      N_("No courier was sent."),
      N_("No die was rolled."),
      N_("The umpire set no result aside."),
  };
  return topic < VD_N_LISTED_TOPICS ? _(ABSENCES[topic]) : _("Nothing was ruled on.");
}

static void disclosure_free(gpointer data)
{
  VdDisclosure *disclosure = data;
  g_free(disclosure->subject);
  g_free(disclosure->truth);
  g_free(disclosure->belief);
  g_free(disclosure);
}

GPtrArray *vd_disclosure_list_new(void)
{
  return g_ptr_array_new_with_free_func(disclosure_free);
}

VdDisclosure *vd_disclose(GPtrArray *list, VdTopic topic, int turn, char *subject, char *truth,
                          char *belief)
{
  VdDisclosure *disclosure = g_new0(VdDisclosure, 1);
  disclosure->topic = topic;
  disclosure->turn = turn;
  disclosure->subject = subject;
  disclosure->truth = truth != NULL ? truth : g_strdup("");
  disclosure->belief = belief != NULL ? belief : g_strdup("");
  g_ptr_array_add(list, disclosure);
  return disclosure;
}

void vd_disclosure_extend(char **text, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *before = *text;
  *text = vd_text_is_empty(before) ? g_steal_pointer(&line) : g_strjoin("\n", before, line, NULL);
}

guint vd_debrief_side_bit(const VdDebrief *debrief, int side)
{
  for (guint i = 0; i < debrief->sides->len; i++)
    if (((const VdSide *)debrief->sides->pdata[i])->id == side)
      return 1U << i;
  return side == 0 ? G_MAXUINT : 0;
}

gboolean vd_event_is_report(const VdRecord *record, const VdEvent *event)
{
  if (event->type != VD_EVENT_SIGHTING)
    return event->type == VD_EVENT_DESCRIBED;
  /* Format 1 recorded no distance and no description, so there the sighting stands for its report.
   */
  if (!g_str_equal(record->command, "sight") || vd_record_find(record, VD_EVENT_MEASURED) != NULL)
    return FALSE;
  VD_EACH (const VdEvent, said, record->events)
    for (guint i = 0; said->type == VD_EVENT_SAY && i < said->child.phrases->len; i++)
      if (said->side == event->side &&
          ((const VdPhrase *)said->child.phrases->pdata[i])->code == VD_PHRASE_DUMMY_SEES_NOTHING)
        return FALSE;
  return event->band != VD_BAND_NONE;
}
