#include "store/vd-salvage.h"

#include "base/vd-dice.h"
#include "base/vd-error.h"
#include "base/vd-limits.h"
#include "base/vd-text.h"
#include "store/vd-file-shape.h"
#include "store/vd-fragments.h"
#include "store/vd-scenario.h"
#include "store/vd-stand-ins.h"
#include "store/vd-xml-reader.h"

#include <glib/gi18n.h>

enum {
  MAX_LOSSES = 50,
  /* Each record that does not fit costs a replay. Past this many records replayed, the history
     ends. */
  REPLAY_BUDGET = 20000000,
};

typedef struct {
  VdSalvage *result;
  VdGame *game;
  GPtrArray *prelude;
  GPtrArray *journal;
  GHashTable *lines; /* From a piece or a record to its line. */
  gboolean in_history;
  gboolean in_gap;
  gboolean ended;
} Work;

static void lose(Work *work, const char *sentence)
{
  g_ptr_array_add(work->result->losses, g_strdup(sentence));
}

/* Notes why a value that could be read does not fit, and clears the error. */
static void lose_value(Work *work, gconstpointer value, GError **error)
{
  vd_xml_locate(error, GPOINTER_TO_INT(g_hash_table_lookup(work->lines, value)),
                vd_value_shape(value)->element, NULL);
  lose(work, (*error)->message);
  g_clear_error(error);
}

/* Stands where a record was lost, so that the log shows it and a later undo takes back no other. */
static VdRecord *gap_record(int turn, gboolean begins)
{
  const VdPhrase *words =
      VD_WORDS(TEXT, .text = _("Something that was done here was lost from the damaged file."));
  VdRecord *record = vd_record_new(VD_RECORD_ACTION);
  record->command = g_strdup("note");
  record->turn = turn;
  record->title = vd_value_branch(&vd_phrase_shape, words);
  if (begins)
    g_ptr_array_add(record->events, vd_value_new(vd_event_shape(VD_EVENT_BEGIN)));
  const VdEvent note = {VD_EVENT_NOTE, .warning = TRUE, .child.phrase = record->title};
  g_ptr_array_add(record->events, vd_value_branch(vd_event_shape(VD_EVENT_NOTE), &note));
  return record;
}

/* A record is taken whole or not at all: with an attribute passed over, it would record something
 * that did not happen. */
static gpointer read_fragment(Work *work, const VdFragment *fragment, const VdShape *shape)
{
  const gboolean is_record =
      fragment->kind >= VD_FRAGMENT_RECORD && fragment->kind <= VD_FRAGMENT_WRITTEN;
  const VdXmlReading reading = {fragment->line - 1,
                                .mended = is_record ? NULL : work->result->losses};
  g_autoptr(GError) error = NULL;
  g_autofree char *mended = is_record ? NULL : vd_fragments_mend(fragment);
  gpointer value = mended != NULL
                       ? vd_xml_read(mended, strlen(mended), shape, &reading, &error)
                       : vd_xml_read(fragment->text, fragment->length, shape, &reading, &error);
  if (value != NULL) {
    g_hash_table_insert(work->lines, value, GINT_TO_POINTER(fragment->line));
  } else {
    g_autofree char *sentence =
        g_strdup_printf(_("%s The <%s> that begins on line %d is left out."), error->message,
                        shape->element, fragment->line);
    lose(work, sentence);
  }
  return value;
}

/* A picture is most of its side's text, and damage to it need not cost the rest. It comes last. */
static gpointer read_side(Work *work, const VdFragment *fragment)
{
  g_autofree char *text = g_strndup(fragment->text, fragment->length);
  const char *start = strstr(text, "<emblem-picture");
  const char *end = start != NULL ? strstr(start, "</side") : NULL;
  g_autoptr(GError) error = NULL;
  g_autoptr(VdEmblemPicture) picture =
      end != NULL ? vd_xml_read(start, (gsize)(end - start), &vd_emblem_picture_shape,
                                &(VdXmlReading){0}, &error)
                  : NULL;
  if (start == NULL || picture != NULL)
    return read_fragment(work, fragment, &vd_side_shape);

  g_autofree char *sentence = g_strdup_printf(
      _("The picture of the side on line %d is damaged, and is left out."), fragment->line);
  lose(work, sentence);
  g_autofree char *rest = g_strdup_printf("%.*s</side>", (int)(start - text), text);
  return read_fragment(work, &(VdFragment){fragment->kind, rest, strlen(rest), fragment->line},
                       &vd_side_shape);
}

/* Likewise a record, of which a photograph is nearly all. */
static gpointer read_record(Work *work, const VdFragment *fragment)
{
  const VdShape *shape = &vd_record_shapes[fragment->kind - VD_FRAGMENT_RECORD];
  VdRecord *record = read_fragment(work, fragment, shape);
  g_autofree char *rest = record == NULL ? vd_fragments_cut_pictures(fragment) : NULL;
  if (rest == NULL)
    return record;
  g_autoptr(GError) error = NULL;
  record = vd_xml_read(rest, strlen(rest), shape, &(VdXmlReading){0}, &error);
  if (record == NULL)
    return NULL;
  GPtrArray *losses = work->result->losses;
  g_ptr_array_remove_index(losses, losses->len - 1);
  g_ptr_array_add(
      losses,
      g_strdup_printf(_("The picture in the record on line %d is damaged, and is left out."),
                      fragment->line));
  g_hash_table_insert(work->lines, record, GINT_TO_POINTER(fragment->line));
  return record;
}

static gpointer read_start_tag(Work *work, const VdFragment *fragment, const VdShape *shape)
{
  if (g_strstr_len(fragment->text + fragment->length - 2, 2, "/>") != NULL)
    return read_fragment(work, fragment, shape);
  g_autofree char *closed =
      g_strdup_printf("%.*s</%s>", (int)fragment->length, fragment->text, shape->element);
  return read_fragment(work, &(VdFragment){fragment->kind, closed, strlen(closed), fragment->line},
                       shape);
}

static void take_setup(Work *work, const VdFragment *fragment)
{
  g_autoptr(VdSetup) setup = read_start_tag(work, fragment, vd_setup_shape());
  if (setup != NULL) {
    vd_text_set(&work->game->seed, setup->game.seed);
    vd_text_set(&work->game->tag_seed, setup->game.tag_seed);
    work->game->last_piece = setup->game.last_piece;
  }
}

static void take_part(Work *work, const VdFragment *fragment)
{
  static const VdShape *const SHAPES[] = {
      &vd_options_shape, &vd_table_shape,  &vd_own_table_shape, &vd_side_shape,     &vd_piece_shape,
      &vd_map_shape,     &vd_ground_shape, &vd_map_image_shape, &vd_commander_shape};
  VdGame *game = work->game;
  gpointer value = fragment->kind == VD_FRAGMENT_SIDE ? read_side(work, fragment)
                   : fragment->kind == VD_FRAGMENT_MAP
                       ? read_start_tag(work, fragment, &vd_map_shape)
                       : read_fragment(work, fragment, SHAPES[fragment->kind]);
  g_autoptr(GError) error = NULL;
  if (value == NULL)
    return;

  if (fragment->kind == VD_FRAGMENT_OPTIONS) {
    vd_value_unref(game->options);
    game->options = vd_value_ref(value);
  } else if (fragment->kind == VD_FRAGMENT_TABLE) {
    vd_game_apply(game, &(VdEvent){VD_EVENT_TABLE, .child.table = value}, &error);
  } else if (fragment->kind == VD_FRAGMENT_OWN_TABLE) {
    vd_game_apply(game, &(VdEvent){VD_EVENT_OWN_TABLE, .child.own_table = value}, &error);
  } else if (fragment->kind == VD_FRAGMENT_SIDE) {
    vd_game_apply(game, &(VdEvent){VD_EVENT_SIDE, .child.side = value}, &error);
  } else if (fragment->kind == VD_FRAGMENT_MAP) {
    vd_game_apply(game, &(VdEvent){VD_EVENT_MAP, .child.map = value}, &error);
  } else if (fragment->kind == VD_FRAGMENT_GROUND) {
    if (game->map == NULL)
      game->map = vd_map_new();
    vd_game_apply(game, &(VdEvent){VD_EVENT_GROUND, .child.ground = value}, &error);
  } else if (fragment->kind == VD_FRAGMENT_MAP_IMAGE) {
    vd_game_apply(game, &(VdEvent){VD_EVENT_MAP_IMAGE, .child.map_image = value}, &error);
  } else if (fragment->kind == VD_FRAGMENT_COMMANDER) {
    const VdCommander *commander = value;
    vd_game_apply(game,
                  &(VdEvent){VD_EVENT_COMMANDER, .side = commander->side,
                             .player = commander->player, .child.pose = commander->pose},
                  &error);
  } else if (game->pieces->len < VD_MAX_PIECES) {
    g_ptr_array_add(game->pieces, vd_value_ref(value));
  } else {
    vd_refuse(&error, _("A scenario has at most %d pieces."), VD_MAX_PIECES);
  }
  if (error != NULL)
    lose_value(work, value, &error);
  vd_value_unref(value);
}

/* The tags between setup and history may be lost too; then the record itself has to tell. */
static gboolean is_prelude(const VdRecord *record)
{
  return vd_record_find(record, VD_EVENT_ALLOCATION) != NULL &&
         vd_record_find(record, VD_EVENT_BEGIN) == NULL;
}

static void take_record(Work *work, const VdFragment *fragment)
{
  g_autoptr(VdRecord) record = read_record(work, fragment);
  if (record == NULL) {
    /* These two are no step to undo, unless the damage has run on into a ruling. */
    work->in_gap |= (fragment->kind != VD_FRAGMENT_WRITTEN && fragment->kind != VD_FRAGMENT_TOLD) ||
                    g_strstr_len(fragment->text, (gssize)fragment->length, "</record") != NULL;
    return;
  }
  if (work->journal->len + work->prelude->len + 2 > VD_MAX_RECORDS) {
    g_autoptr(GError) error = NULL;
    vd_refuse(&error, _("A scenario has at most %d records."), VD_MAX_RECORDS);
    lose_value(work, record, &error);
    return;
  }

  work->in_history |= !is_prelude(record);
  const gboolean first = work->journal->len == 0;
  if (work->in_history && (first ? vd_record_find(record, VD_EVENT_BEGIN) == NULL : work->in_gap)) {
    g_ptr_array_add(work->journal, gap_record(record->turn, first));
    work->result->gaps++;
  }
  work->in_gap = FALSE;
  g_ptr_array_add(work->in_history ? work->journal : work->prelude, g_steal_pointer(&record));
}

static void take_fragment(Work *work, const VdFragment *fragment)
{
  if (fragment->kind == VD_FRAGMENT_MAP_END)
    return;
  if (fragment->kind == VD_FRAGMENT_HISTORY) {
    work->in_history = TRUE;
  } else if (fragment->kind == VD_FRAGMENT_END) {
    work->ended = TRUE;
  } else if (fragment->kind == VD_FRAGMENT_SETUP) {
    take_setup(work, fragment);
  } else if (fragment->kind >= VD_FRAGMENT_RECORD && fragment->kind <= VD_FRAGMENT_WRITTEN) {
    take_record(work, fragment);
  } else if (fragment->kind != VD_FRAGMENT_STRAY && !work->in_history) {
    take_part(work, fragment);
  } else if (!work->in_gap || !work->in_history) {
    g_autofree char *sentence = g_strdup_printf(
        _("What begins on line %d cannot be read, and is left out."), fragment->line);
    lose(work, sentence);
    work->in_gap = TRUE;
  }
}

static gboolean complete_game(Work *work, GError **error)
{
  VdGame *game = work->game;
  if (game->sides->len == 0 && game->pieces->len == 0)
    return vd_fail(error, VD_ERROR_DAMAGED, _("Nothing in the file can be recovered."));
  if (game->seed == NULL) {
    game->seed = vd_seed_new();
    lose(work, _("The seed of the dice was lost, so a new one is drawn."));
  }
  if (game->options == NULL) {
    game->options = vd_options_new();
    lose(work, _("No options were found, so the standard ones apply."));
  }
  vd_stand_ins_add(game, work->result->losses);

  gconstpointer culprit = NULL;
  g_autoptr(GError) clash = NULL;
  guint index = 0;
  while (!vd_game_complete(game, &culprit, &clash)) {
    if (!g_ptr_array_find(game->pieces, culprit, &index))
      return vd_fail(error, VD_ERROR_DAMAGED, "%s", clash->message);
    lose_value(work, culprit, &clash);
    g_ptr_array_remove_index(game->pieces, index);
  }
  return TRUE;
}

/* A lost piece must not cost a whole record: one of them deals every piece its number. Returns how
 * many pieces were found to be lost. */
static int forget_lost_pieces(const VdGame *setup, GPtrArray *journal)
{
  g_autoptr(GHashTable) lost = g_hash_table_new(NULL, NULL);
  VD_EACH (VdRecord, record, journal) {
    GPtrArray *events = record->events;
    guint kept = 0;
    for (guint e = 0; e < events->len; e++) {
      VdEvent *event = events->pdata[e];
      const gboolean tells = event->type == VD_EVENT_NOTE || event->type == VD_EVENT_OVERRIDE;
      if (tells || event->piece == 0 || event->piece > setup->last_piece ||
          vd_game_piece(setup, event->piece) != NULL) {
        events->pdata[e] = events->pdata[kept];
        events->pdata[kept++] = event;
      } else {
        g_hash_table_add(lost, GINT_TO_POINTER(event->piece));
      }
    }
    g_ptr_array_set_size(events, (int)kept);
  }
  return (int)g_hash_table_size(lost);
}

static void load_journal(Work *work)
{
  GPtrArray *journal = work->journal;
  /* One damaged stretch can swallow several pieces, and only play still tells of them. */
  const int lost = forget_lost_pieces(work->game, journal);
  if (lost > 0)
    g_ptr_array_add(
        work->result->losses,
        g_strdup_printf(ngettext("In all, %d piece that was in play is missing from the roster.",
                                 "In all, %d pieces that were in play are missing from the roster.",
                                 lost),
                        lost));
  g_autoptr(GError) error = NULL;
  guint bad = 0;
  for (gint64 budget = REPLAY_BUDGET;
       journal->len > 0 && !vd_history_load(work->result->history, journal, &bad, &error);
       budget -= journal->len) {
    VdRecord *record = journal->pdata[bad];
    if (budget < 0)
      g_prefix_error(&error, "%s ", _("The history is left out from here on."));
    lose_value(work, record, &error);
    if (budget < 0) {
      g_ptr_array_set_size(journal, (int)bad);
    } else {
      journal->pdata[bad] = gap_record(record->turn, bad == 0);
      work->result->gaps++;
      vd_record_unref(record);
    }
  }
}

static void shorten_losses(GPtrArray *losses)
{
  const int more = (int)losses->len - MAX_LOSSES;
  if (more <= 0)
    return;
  g_ptr_array_set_size(losses, MAX_LOSSES);
  g_ptr_array_add(
      losses, g_strdup_printf(
                  ngettext("There is %d more fault.", "There are %d more faults.", more), more));
}

static gboolean gather(Work *work, GBytes *bytes, GError **error)
{
  VdDecoded how = VD_DECODED_EXACTLY;
  g_autofree char *text = vd_fragments_decode(bytes, &how);
  int tags = 0;
  for (const char *p = text; *p != '\0'; p++)
    tags += p[0] == '<' && p[1] != '/';
  if (tags > VD_MAX_ELEMENTS)
    return vd_fail(error, VD_ERROR_LIMIT, _("A scenario can have no more than %d elements."),
                   VD_MAX_ELEMENTS);
  if (how == VD_DECODED_BY_GUESS)
    lose(work, _("The file is not in UTF-8, so its encoding was guessed. Check the accents in "
                 "its names."));
  if (how == VD_DECODED_WITH_LOSS)
    lose(work, _("Some characters cannot be read, and are replaced by “�”."));

  VdFragmentCutter cutter = {text};
  for (VdFragment fragment; vd_fragments_next(&cutter, &fragment);)
    take_fragment(work, &fragment);
  if (!work->ended)
    lose(work, _("The file is cut off. Whatever came after its end is lost."));
  return TRUE;
}

static gboolean piece_together(VdSalvage *salvage, GBytes *bytes, GError **error)
{
  g_autoptr(VdGame) game = vd_game_new_standard(NULL);
  g_autoptr(GPtrArray) prelude = vd_value_list_new();
  g_autoptr(GPtrArray) journal = vd_value_list_new();
  g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
  Work work = {salvage, game, prelude, journal, lines};
  g_clear_pointer(&game->seed, g_free);
  g_clear_pointer(&game->options, vd_options_unref);
  if (!gather(&work, bytes, error) || !complete_game(&work, error))
    return FALSE;

  salvage->history = vd_history_new(game, prelude);
  load_journal(&work);
  shorten_losses(salvage->losses);
  g_autoptr(VdScenarioText) text = vd_scenario_write(salvage->history, NULL, error);
  return text != NULL;
}

VdSalvage *vd_salvage_new(GBytes *bytes, GError **error)
{
  g_autoptr(VdSalvage) salvage = g_new0(VdSalvage, 1);
  g_autoptr(GError) fault = NULL;
  salvage->losses = g_ptr_array_new_with_free_func(g_free);
  salvage->history = vd_scenario_read(bytes, NULL, &fault);
  if (g_error_matches(fault, VD_ERROR, VD_ERROR_NEWER)) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }
  if (fault != NULL && (!vd_scenario_check_size(g_bytes_get_size(bytes), error) ||
                        !piece_together(salvage, bytes, error)))
    return NULL;
  return g_steal_pointer(&salvage);
}

void vd_salvage_free(VdSalvage *salvage)
{
  g_clear_pointer(&salvage->history, vd_history_free);
  g_ptr_array_unref(salvage->losses);
  g_free(salvage);
}

char *vd_salvage_describe(const VdSalvage *salvage)
{
  const VdHistory *history = salvage->history;
  const int pieces = (int)history->game->pieces->len;
  const int records = (int)history->journal->len - salvage->gaps;
  if (records <= 0)
    return g_strdup_printf(ngettext("A roster of %d piece, before play began.",
                                    "A roster of %d pieces, before play began.", pieces),
                           pieces);
  g_autofree char *roster =
      g_strdup_printf(ngettext("A roster of %d piece.", "A roster of %d pieces.", pieces), pieces);
  g_autofree char *play = g_strdup_printf(
      ngettext("%d record of play, up to turn %d.", "%d records of play, up to turn %d.", records),
      records, history->game->turn);
  return g_strjoin(" ", roster, play, NULL);
}
