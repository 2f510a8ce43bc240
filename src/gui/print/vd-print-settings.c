#include "gui/print/vd-print-settings.h"

#include "base/vd-error.h"

#include <glib/gi18n.h>

void vd_print_settings_propose(GtkPrintOperation *operation, const VdJob *job, const char *printer)
{
  static const GtkPrintDuplex DUPLEX[] = {[VD_FEED_ONE_SIDE] = GTK_PRINT_DUPLEX_SIMPLEX,
                                          [VD_FEED_LONG_EDGE] = GTK_PRINT_DUPLEX_HORIZONTAL,
                                          [VD_FEED_SHORT_EDGE] = GTK_PRINT_DUPLEX_VERTICAL};
  const VdPrintChoices *choices = vd_job_get_choices(job);
  GtkPaperSize *paper =
      gtk_paper_size_new(choices->paper == VD_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();
  g_autofree char *title = vd_job_title(job);
  gtk_page_setup_set_paper_size(setup, paper);
  gtk_print_settings_set_paper_size(settings, paper);
  gtk_paper_size_free(paper);
  gtk_print_settings_set_printer(settings, printer);
  gtk_print_settings_set_use_color(settings, !choices->black_and_white);
  if (vd_job_feed(job) != VD_FEED_EITHER)
    gtk_print_settings_set_duplex(settings, DUPLEX[vd_job_feed(job)]);
  gtk_print_operation_set_job_name(operation, title);
  gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME,
                         g_strdelimit(title, "/\\", '-'));
  gtk_print_operation_set_default_page_setup(operation, setup);
  gtk_print_operation_set_print_settings(operation, settings);
}

/* For a printer with no PPD, GTK sends `sides` and leaves its own setting as it was. */
static VdFeed read_feed(GtkPrintSettings *settings)
{
  static const struct {
    const char *key;
    const char *value;
    VdFeed feed;
  } FEEDS[] = {{"cups-sides", "one-sided", VD_FEED_ONE_SIDE},
               {"cups-sides", "two-sided-long-edge", VD_FEED_LONG_EDGE},
               {"cups-sides", "two-sided-short-edge", VD_FEED_SHORT_EDGE},
               {"cups-Duplex", "None", VD_FEED_ONE_SIDE},
               {"cups-Duplex", "DuplexNoTumble", VD_FEED_LONG_EDGE},
               {"cups-Duplex", "DuplexTumble", VD_FEED_SHORT_EDGE}};
  for (gsize i = 0; i < G_N_ELEMENTS(FEEDS); i++)
    if (g_strcmp0(gtk_print_settings_get(settings, FEEDS[i].key), FEEDS[i].value) == 0)
      return FEEDS[i].feed;
  return VD_FEED_EITHER;
}

/* Whether the pages that are picked would pair up otherwise than they were laid out. */
static gboolean splits_sheets(GtkPrintSettings *settings, int pages)
{
  if (gtk_print_settings_get_page_set(settings) != GTK_PAGE_SET_ALL)
    return TRUE;
  if (gtk_print_settings_get_print_pages(settings) != GTK_PRINT_PAGES_RANGES)
    return FALSE;
  int count = 0;
  int printed = 0;
  g_autofree GtkPageRange *ranges = gtk_print_settings_get_page_ranges(settings, &count);
  gboolean split = FALSE;
  for (int i = 0; i < count; i++) {
    const int end = ranges[i].end < 0 ? pages : MIN(ranges[i].end + 1, pages);
    printed += end - ranges[i].start;
    split |= ranges[i].start % 2 != 0 ||
             (end % 2 != 0 && (i + 1 < count || gtk_print_settings_get_reverse(settings)));
  }
  return split && printed > 1;
}

static gboolean check(GtkPrintSettings *settings, const VdJob *job, VdFeed feed, GError **error)
{
  /* One reader's article may be printed in any way. */
  const GPtrArray *papers = vd_job_get_papers(job);
  if (papers->len == 1 && ((const VdPaper *)papers->pdata[0])->article != NULL)
    return TRUE;
  if (gtk_print_settings_get_number_up(settings) > 1)
    return vd_refuse(error, _("These pages must not share a side of the paper. In the print "
                              "dialog, set Pages per Side to 1."));
  if (vd_job_get_choices(job)->what != VD_SHEET_BRIEFING &&
      gtk_print_settings_get_scale(settings) != 100)
    return vd_refuse(error,
                     _("These pages must keep their size. In the print dialog, set Scale to 100."));
  if (vd_feed_is_two_sided(feed) && splits_sheets(settings, vd_job_count_pages(job)))
    return vd_refuse(error, _("Pages that do not belong together would share a sheet. In the print "
                              "dialog, choose whole sheets, such as pages 3-4, or one side only."));
  return TRUE;
}

VdJob *vd_print_settings_fit(GtkPrintSettings *settings, const VdJob *job, GError **error)
{
  const VdFeed feed = read_feed(settings);
  g_autoptr(VdJob) fitted = vd_job_new_for_printer(job, feed);
  return check(settings, fitted, feed, error) ? g_steal_pointer(&fitted) : NULL;
}
