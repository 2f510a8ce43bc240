#include "../support/paper.h"
#include "../support/play.h"
#include "papers/vd-papers.h"
#include "photo/vd-tag.h"
#include "render/pages/vd-article-file.h"
#include "render/text/vd-label.h"
#include "view/vd-print-choices.h"

#include <glib/gstdio.h>

static void test_label_stays_in_its_box(void)
{
  static const char *const WORDS[] = {"Horse",
                                      "&",
                                      "Musket",
                                      "Преображенский",
                                      "Légère",
                                      "%s<b>",
                                      "\n",
                                      "I",
                                      "Donaudampfschifffahrtskapitän"};
  g_autoptr(GRand) dice = g_rand_new_with_seed(4);
  for (int round = 0; round < 200; round++) {
    g_autoptr(GString) text = g_string_new("A");
    for (int i = g_rand_int_range(dice, 0, 30); i > 0; i--)
      g_string_append_printf(text, " %s", WORDS[g_rand_int_range(dice, 0, G_N_ELEMENTS(WORDS))]);
    const VdBox box = {10.5, 10.5, g_rand_double_range(dice, 8, 300),
                       g_rand_double_range(dice, 8, 100)};
    const VdLabelStyle style = {round % VD_N_FACES, 20, round % 3, round / 3 % 3};
    cairo_surface_t *record = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cr = cairo_create(record);
    cairo_scale(cr, 10, 10);
    vd_label_draw(cr, text->str, style, box);
    cairo_destroy(cr);

    VdBox ink;
    cairo_recording_surface_ink_extents(record, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_destroy(record);
    /* An italic letter may lean a little past its own width. */
    const VdBox room = vd_box_inset(box, -2.5, -1);
    g_assert_cmpfloat(ink.width, >, 0);
    g_assert_cmpfloat(ink.x / 10, >=, room.x);
    g_assert_cmpfloat(ink.y / 10, >=, room.y);
    g_assert_cmpfloat((ink.x + ink.width) / 10, <=, room.x + room.width);
    g_assert_cmpfloat((ink.y + ink.height) / 10, <=, room.y + room.height);
  }
}

static void test_label_shrinks_only_as_needed(void)
{
  const VdLabelStyle style = {VD_FACE_SERIF, 12};
  const double width = vd_label_width("Horse and Musket", style);
  g_assert_cmpfloat(vd_label_fit("Horse and Musket", style, width, 15), ==, 12);
  g_assert_cmpfloat(vd_label_fit("Horse and Musket", style, width * 0.8, 30), ==, 12);
  g_assert_cmpfloat_with_epsilon(vd_label_fit("Horse and Musket", style, width * 0.8, 15), 9.2,
                                 0.5);
}

static void test_names_print_as_typed(void)
{
  static const char *const NAMES[] = {"Horse & Musket", "17ème Légère <b>%s", "Преображенский полк",
                                      "Staff officers’ fifth"};
  g_autoptr(VdHistory) history = play_new("names");
  for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++)
    play(history, "add Red '%s' --as card", NAMES[i]);
  static const char *const SHEETS[] = {"what=cards", "what=cards size=4x6", "what=roster",
                                       "what=briefing"};
  for (gsize s = 0; s < G_N_ELEMENTS(SHEETS); s++) {
    g_autoptr(Pdf) document = paper_print(history, SHEETS[s]);
    g_autofree char *text = paper_text(document, -1);
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++)
      assert_contains(text, NAMES[i]);
  }
}

static char *many_words(const char *stem, int count)
{
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%s%d ", stem, i);
  return g_string_free(text, FALSE);
}

static void assert_has_words(const char *text, const char *stem, int count)
{
  for (int i = 0; i < count; i++) {
    g_autofree char *word = g_strdup_printf(" %s%d ", stem, i);
    assert_contains(text, word);
  }
}

static void test_back(void)
{
  g_autoptr(VdHistory) history = play_new("back");
  g_autofree char *name = many_words("name", 40);
  g_autofree char *superior = many_words("corps", 12);
  play(history,
       "add Red '%s' --as card --superior '%s' --commander Davout --subunits 17 "
       "--batteries 23",
       name, superior);
  g_autoptr(Pdf) document = paper_print(history, "what=cards size=4x6 layout=backs");
  g_autofree char *text = paper_text(document, 0);
  assert_has_words(text, "name", 40);
  assert_has_words(text, "corps", 12);
  assert_contains(text, " Davout ");
  assert_contains(text, " 17 ");
  assert_contains(text, " 23 ");
}

static void test_black_and_white(void)
{
  g_autoptr(VdHistory) history = play_new("grey");
  play(history, "add Red Pickett --as card --waves 2,2");
  play(history, "add Red Rangers --as marker");
  play(history, "map --size 72x48");
  for (VdSheet what = 0; what < VD_N_SHEETS; what++) {
    if (vd_sheet_traits[what].tags && !vd_tags_check_built(NULL))
      continue;
    g_autofree char *choices =
        g_strdup_printf("what=%s layout=fold black-and-white=yes", vd_sheets[what].code);
    g_autoptr(Pdf) document = paper_print(history, choices);
    g_autoptr(cairo_surface_t) image = paper_render(document, 0, 0.5);
    double ink = 0;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
      for (int x = 0; x < cairo_image_surface_get_width(image); x++) {
        g_assert_cmpuint(paper_pixel(image, x, y) % 0x010101, ==, 0);
        ink += paper_darkness(image, x, y);
      }
    }
    g_assert_cmpfloat(ink, >, 0);
  }
}

static void test_article_runs_over_pages(void)
{
  g_autoptr(VdArticle) article = vd_article_new("Debrief", NULL);
  g_autofree char *prose = many_words("word", 1500);
  g_autofree char *tall = many_words("cell", 1500);
  vd_article_add_paragraph(article, prose);
  VdBlock *table = vd_article_add_table(article, (const char *[]){"Piece", "Truth", NULL});
  for (int i = 0; i < 150; i++) {
    g_autofree char *key = g_strdup_printf("row%d", i);
    vd_block_add_row(table, (const char *[]){key, i == 70 ? tall : "real", NULL});
  }
  g_autofree char *folder = g_dir_make_tmp("vedette-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "article.pdf", NULL);
  g_assert_true(vd_article_save(article, path, NULL));
  g_autoptr(Pdf) document = paper_open(path);
  g_assert_no_errno(g_remove(path));
  g_assert_no_errno(g_rmdir(folder));

  g_autofree char *all = paper_text(document, -1);
  assert_has_words(all, "word", 1500);
  assert_has_words(all, "cell", 1500);
  assert_has_words(all, "row", 150);
  for (int page = 0; page < poppler_document_get_n_pages(document); page++) {
    g_autofree char *text = paper_text(document, page);
    if (strstr(text, " row") != NULL || strstr(text, " cell") != NULL)
      assert_contains(text, "Truth");
  }
}

static void test_reference(void)
{
  g_autoptr(VdHistory) history = play_new("reference");
  play(history, "set cards=yes rule-set=empire figures-within=1000yd");
  g_autoptr(Pdf) cards = paper_print(history, "what=reference");
  g_autofree char *text = paper_text(cards, -1);
  assert_contains(text, "50 (house)");
  assert_contains(text, "1000 yd (20 in) (this scenario)");
  assert_contains(text, "6000 yd (120 in)");
  assert_contains(text, "two morale grades lower");
  assert_lacks(text, "panic check");
  assert_lacks(text, "Close range");
  assert_lacks(text, "Hedgerow");

  play(history, "set markers=yes scouting=yes telescopes=no tape=cm");
  g_autoptr(Pdf) all = paper_print(history, "what=reference");
  g_autofree char *more = paper_text(all, -1);
  assert_contains(more, "3000 yd (152.4 cm)");
  assert_contains(more, "Close range");
  assert_contains(more, "Scouting results (house)");
  assert_contains(more, "Hedgerow");
  assert_contains(more, "Hidden vehicles +2");
  assert_contains(more, "shared equally");
  assert_contains(more, "never tell the die");
}

static void test_roster(void)
{
  g_autoptr(VdHistory) history = play_new("roster");
  play(history, "add Red Pickett --as card --waves 4,3,2");
  play(history, "dummies Red --as card --count 1 --override");
  play(history, "add Blue Panzers --as hidden --area Millwood --dug-in");
  play(history, "next");
  play(history, "add Blue Scouts --as hidden");
  play(history, "move Blue:Scouts --terrain wall --obstacle Churchyard --die 1");
  play(history, "tick Red:Pickett --count 23");
  play(history, "courier --to Blue --distance 3100yd --text Hurry");
  g_autoptr(Pdf) document = paper_print(history, "what=roster");
  g_autofree char *text = paper_text(document, -1);
  static const char *const WANTED[] = {"Pickett", "DUMMY", "4+3+2",      "23 ticks", "Millwood",
                                       "dug in",  "Hurry", "Churchyard", "08:15"};
  for (gsize i = 0; i < G_N_ELEMENTS(WANTED); i++)
    assert_contains(text, WANTED[i]);
}

static void test_every_roster_page_names_its_side(void)
{
  g_autoptr(VdHistory) history = play_new("pages");
  for (int i = 0; i < 40; i++)
    play(history, "add Red Brigade%d --as marker --notes 'Mounted on mules.'", i);
  g_autoptr(Pdf) document = paper_print(history, "what=roster");
  g_autofree char *second = paper_text(document, 1);
  assert_contains(second, "Brigade");
  assert_contains(second, "Red");
  assert_contains(second, "Mounted on mules.");
}

static void test_a_briefing_tells_what_the_troops_are(void)
{
  g_autoptr(VdHistory) history = play_new("troops");
  play(history, "add Red Pickett --as card --waves 4,3,2 --men 5473 --quality green");
  play(history, "add Red Rangers --as marker --scout");
  play(history, "add Blue Shermans --as hidden --arm vehicles --quality veteran --mobility tracked "
                "--cutters --area Millwood");
  g_autoptr(Pdf) document = paper_print(history, "what=briefing one-sided=yes");
  g_autofree char *red = paper_text(document, 0);
  g_autofree char *blue = paper_text(document, 1);
  static const char *const RED[] = {"Green", "5473", "4+3+2", "scout", "Card", "Marker"};
  static const char *const BLUE[] = {"Veteran", "Tracked", "cutters", "Millwood"};
  for (gsize i = 0; i < G_N_ELEMENTS(RED); i++)
    assert_contains(red, RED[i]);
  for (gsize i = 0; i < G_N_ELEMENTS(BLUE); i++)
    assert_contains(blue, BLUE[i]);
  assert_lacks(blue, "No.");
}

/* However long the roster, and so wherever on the page the record starts. */
static void test_turn_record_is_on_one_page(void)
{
  g_autoptr(VdHistory) history = play_new("turns");
  for (int i = 0; i < 8; i++) {
    play(history, "add Red First%d --as card", i);
    play(history, "add Red Second%d --as card", i);
    g_autoptr(Pdf) document = paper_print(history, "what=roster");
    g_autofree char *last = paper_text(document, poppler_document_get_n_pages(document) - 1);
    assert_contains(last, "Turn record");
    assert_contains(last, "16:45");
  }
}

static void test_pieces_by_part_of_a_name(void)
{
  static const struct {
    const char *list;
    guint found;
  } CASES[] = {{"foy", 1}, {"9th Division", 1}, {"Division", 2}, {"Guard", 1}, {"Fo", 0}, {"9", 0}};
  g_autoptr(VdHistory) history = play_new("names");
  play(history, "add Red 'Foy’s 9th Division' --as card");
  play(history, "add Red 'Guard Division' --as card");
  play(history, "add Red Guard --as card");
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(GArray) ids =
        vd_papers_find_pieces(history->game, &(VdSelection){VD_SHEET_CARDS}, CASES[i].list, NULL);
    g_assert_cmpuint(ids != NULL ? ids->len : 0, ==, CASES[i].found);
  }
}

static void test_pieces_by_public_name(void)
{
  static const struct {
    const char *list;
    int only; /* The side that is chosen, or that holds the laptop. */
    guint red;
    guint blue;
  } CASES[] = {
      {"2", 0, 1, 1},           {"Red 2", 0, 1, 0},           {"blue:2", 0, 0, 1},
      {"Red 1-2", 0, 2, 0},     {"Red 1 3, Blue 2", 0, 2, 1}, {"Blue Guard", 0, 0, 1},
      {"Red Lancers", 0, 0, 1}, {"Red 1, Lancers", 0, 1, 1},  {"Red 4", 0, 0, 0},
      {"Red 2", 1, 1, 0},       {"Blue 2", 1, 0, 0},          {"Blue Guard", 1, 0, 0},
  };
  g_autoptr(VdHistory) history = play_new("public");
  play(history, "add Red Guard --as card");
  play(history, "add Red Foy --as card");
  play(history, "add Red Bachelu --as card");
  play(history, "add Blue Guard --as card");
  play(history, "add Blue 'Red Lancers' --as card");
  play(history, "deal");
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    const VdSelection selection = {VD_SHEET_CARDS, {CASES[i].only}};
    g_autoptr(GArray) ids = vd_papers_find_pieces(history->game, &selection, CASES[i].list, NULL);
    guint found[3] = {0};
    for (guint f = 0; ids != NULL && f < ids->len; f++)
      found[vd_game_piece(history->game, g_array_index(ids, int, f))->side]++;
    g_assert_cmpuint(found[1], ==, CASES[i].red);
    g_assert_cmpuint(found[2], ==, CASES[i].blue);
  }
}

static void test_choices(void)
{
  VdPrintChoices choices = vd_print_choices_from_text("paper=a4 junk layout=sideways base=40x22,5");
  g_autofree char *text = vd_print_choices_to_text(&choices);
  choices = vd_print_choices_from_text(text);
  g_assert_cmpint(choices.paper, ==, VD_PAPER_A4);
  g_assert_cmpint(choices.layout, ==, VD_LAYOUT_DUPLEX_LONG);
  g_assert_cmpfloat(choices.base_depth, ==, 22.5);

  static const char *const BAD[] = {"", "x", "9.9", "121", "-30", "nan", "30x", "30x30x30", "1yd"};
  for (gsize i = 0; i < G_N_ELEMENTS(BAD); i++)
    g_assert_false(vd_print_choices_set(&choices, "base", BAD[i], NULL));
  g_assert_false(vd_print_choices_set(&choices, "offset-x", "-10.1", NULL));
  g_assert_cmpfloat(choices.base_width, ==, 40);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/label/stays-in-its-box", test_label_stays_in_its_box);
  g_test_add_func("/label/shrinks-only-as-needed", test_label_shrinks_only_as_needed);
  g_test_add_func("/print/names", test_names_print_as_typed);
  g_test_add_func("/print/back", test_back);
  g_test_add_func("/print/black-and-white", test_black_and_white);
  g_test_add_func("/print/article", test_article_runs_over_pages);
  g_test_add_func("/print/reference", test_reference);
  g_test_add_func("/print/roster", test_roster);
  g_test_add_func("/print/roster-pages", test_every_roster_page_names_its_side);
  g_test_add_func("/print/briefing-troops", test_a_briefing_tells_what_the_troops_are);
  g_test_add_func("/print/public-names", test_pieces_by_public_name);
  g_test_add_func("/print/choices", test_choices);
  g_test_add_func("/print/turn-record", test_turn_record_is_on_one_page);
  g_test_add_func("/print/part-of-a-name", test_pieces_by_part_of_a_name);
  return g_test_run();
}
