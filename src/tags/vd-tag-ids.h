#pragma once

#include "game/model/vd-game.h"
#include "photo/vd-posts.h"
#include "photo/vd-tag.h"

/*
 * Which tag each card and marker bears. Its cover, counter and label bear the same.
 *
 * A tag follows from the side and the public number alone. So it tells no more than the number
 * does, stays for as long as the number does, and is known for a spare card before a piece takes
 * it. Each side counts from a place of its own among the ids, its first spare numbers first. In the
 * set of 40, where the number is the secret, a side's 40 tags are shuffled by the seed.
 *
 * Two sides of up to 260 pieces never want the same id. Where very many pieces, or high numbers
 * set by hand, do make two want it, the older piece has it and the other takes the next free one.
 */
typedef struct VdTagIds VdTagIds;

enum { VD_MAX_TAGGED = VD_TAG_IDS - VD_MAX_POSTS };

/* The game's numbers are dealt. It is refused if it has more pieces than there are tags. */
VdTagIds *vd_tag_ids_new(const VdGame *game, GError **error);
void vd_tag_ids_free(VdTagIds *ids);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VdTagIds, vd_tag_ids_free)

/* Of a piece, or of one of the kit's spare cards. 0, which is a post's id, if it has none. */
int vd_tag_ids_get(const VdTagIds *ids, int side, int number);
