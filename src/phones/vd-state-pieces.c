#include "phones/vd-seat-state.h"

#include "access/vd-seat-view.h"
#include "base/vd-each.h"
#include "base/vd-text.h"
#include "phones/vd-replies.h"
#include "phones/vd-seat-pictures.h"
#include "render/vd-emblem.h"
#include "view/vd-view-article.h"

#include <glib/gi18n.h>

static GBytes *send_emblem(gconstpointer picture)
{
  return vd_emblem_picture_to_bytes(picture);
}

void vd_state_add_side_colours(JsonBuilder *json, VdSeat *seat, const VdSeenSide *side)
{
  const gboolean light_ink = vd_colour_contrast(vd_colour_parse(side->colour)).red > 0.5;
  vd_json_text(json, "name", side->name);
  vd_json_text(json, "colour", side->colour);
  vd_json_text(json, "ink", light_ink ? "#ffffff" : "#000000");
  vd_json_text(json, "emblem", vd_emblems[side->emblem].code);
  vd_json_text(json, "picture",
               side->picture != NULL ? vd_seat_offer_picture(seat, side->picture, send_emblem)
                                     : NULL);
}

/* Takes the details. */
static void add_piece(JsonBuilder *json, const VdSeenPiece *piece, const VdSeenSide *side,
                      char *details)
{
  g_autofree char *title = vd_seen_piece_title(piece, side);
  vd_json_text(json, "title", title);
  vd_json_text(json, "ref", title);
  vd_json_int_or_null(json, "number", piece->number);
  vd_json_text(json, "kind", vd_kinds[piece->kind].code);
  vd_json_text(json, "arm", piece->arm_known ? vd_arms[piece->arm].code : NULL);
  vd_json_text(json, "state", vd_states[piece->state].code);
  vd_json_text(json, "state_label", vd_term_label(vd_states, piece->state));
  vd_json_text(json, "details", details[0] != '\0' ? details : NULL);
  vd_json_int(json, "ticks", piece->ticks);
  g_free(details);
}

static void add_hits(JsonBuilder *json, const VdOwnPiece *piece)
{
  const GPtrArray *components = piece->unit->components;
  vd_json_begin_array(json, "hits");
  for (guint i = 0; piece->hits != NULL && i < piece->hits->len; i++) {
    const VdComponent *component = i < components->len ? components->pdata[i] : NULL;
    json_builder_begin_object(json);
    vd_json_text(json, "name", component != NULL ? component->name : vd_own_piece_name(piece));
    vd_json_int(json, "hits", g_array_index(piece->hits, int, i));
    json_builder_end_object(json);
  }
  json_builder_end_array(json);
}

static const char *offer_sketch(VdSeat *seat, const VdOwnPiece *piece, const VdSeenSide *side)
{
  VdUnit *unit = piece->unit;
  if (unit->kind != VD_KIND_CARD || unit->components->len + unit->marks->len == 0 ||
      (unit->blank_sketch && piece->hits == NULL))
    return NULL;
  g_autoptr(VdPicture) picture = vd_value_branch(
      &vd_picture_shape, &(VdPicture){unit->name, NULL, side->colour, unit, piece->hits});
  return vd_seat_offer_sketch(seat, picture);
}

static void add_own_piece(JsonBuilder *json, VdSeat *seat, const VdOwnPiece *piece,
                          const VdSeenSide *side)
{
  const VdUnit *unit = piece->unit;
  const VdSeenPiece face = {unit->kind,
                            piece->number,
                            piece->state,
                            piece->ticks,
                            .arm_known = unit->real || unit->kind == VD_KIND_CARD,
                            .arm = unit->arm,
                            .name = (char *)vd_own_piece_name(piece)};
  add_piece(json, &face, side, vd_own_piece_describe(piece));
  vd_json_text(json, "name", face.name);
  vd_json_flag(json, "real", unit->real);
  add_hits(json, piece);
  vd_json_text(json, "picture", offer_sketch(seat, piece, side));
}

void vd_state_append_own(GString *text, VdSeat *seat, const VdView *view)
{
  const VdSeenSide *side = vd_view_own_side(view);
  g_autoptr(GString) key = g_string_new(NULL);
  g_string_append(text, ",\"own\":[");
  for (guint i = 0; i < view->own->len; i++) {
    const VdOwnPiece *piece = view->own->pdata[i];
    g_string_printf(key, "own\n%u\n%s\n%s", i, side->name, side->colour);
    if (vd_memo_recall(seat->memo, text, key->str, piece))
      continue;
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    add_own_piece(json, seat, piece, side);
    vd_memo_keep(seat->memo, text, key->str, piece, json);
  }
  g_string_append_c(text, ']');
}

static void append_seen_pieces(GString *text, VdSeat *seat, const VdSeenSide *side, guint index)
{
  g_autoptr(GHashTable) all_told = vd_access_list_told_of(seat->access, index);
  g_autoptr(GString) key = g_string_new(NULL);
  g_string_append(text, ",\"pieces\":[");
  VD_EACH (const VdSeenPiece, piece, side->pieces) {
    const GStrv told = g_hash_table_lookup(all_told, GINT_TO_POINTER(piece->number));
    g_string_printf(key, "seen\n%s\n%d\n%s", side->name, piece->number,
                    vd_text_or_empty(piece->name));
    for (char **words = told; words != NULL && *words != NULL; words++)
      g_string_append(g_string_append_c(key, '\n'), *words);
    if (vd_memo_recall(seat->memo, text, key->str, piece))
      continue;
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    add_piece(json, piece, side, vd_seen_piece_describe(piece));
    vd_json_begin_array(json, "told");
    for (char **words = told; words != NULL && *words != NULL; words++)
      json_builder_add_string_value(json, *words);
    vd_memo_keep(seat->memo, text, key->str, piece, json_builder_end_array(json));
  }
  g_string_append_c(text, ']');
}

void vd_state_append_sides(GString *text, VdSeat *seat, const VdView *view)
{
  g_string_append(text, ",\"sides\":[");
  for (guint i = 0; i < view->sides->len; i++) {
    const VdSeenSide *side = view->sides->pdata[i];
    g_autofree char *face_down = g_strdup_printf(
        ngettext("%d marker lies face down.", "%d markers lie face down.", side->face_down),
        side->face_down);
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    vd_state_add_side_colours(json, seat, side);
    vd_json_text(json, "players", side->players);
    vd_json_flag(json, "own", side == vd_view_own_side(view));
    vd_json_text(json, "face_down", side->face_down > 0 ? face_down : NULL);
    vd_json_append_open(g_string_append(text, i > 0 ? "," : ""), json);
    append_seen_pieces(text, seat, side, i);
    g_string_append_c(text, '}');
  }
  g_string_append_c(text, ']');
}
