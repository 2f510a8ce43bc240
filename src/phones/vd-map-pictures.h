#pragma once

#include "access/vd-json.h"
#include "view/vd-map-view.h"

/*
 * One seat's pictures of its map as it now stands: light and dark, for each of a few zooms, so that
 * type keeps a size to read. Each is painted when it is first asked for. They are JPEG, since a PNG
 * of that size would hold the main thread several times as long.
 */
typedef struct VdMapPictures VdMapPictures;

VdMapPictures *vd_map_pictures_new(void);
void vd_map_pictures_free(VdMapPictures *pictures);

/* Keeps a reference to the map, which may be NULL, and drops the pictures of any other. */
void vd_map_pictures_show(VdMapPictures *pictures, const VdMapView *map);
/* Adds the member `pictures` to the object that is open. There must be a map. */
void vd_map_pictures_add(const VdMapPictures *pictures, JsonBuilder *json);
/* A new reference; NULL unless one of them has that name. */
GBytes *vd_map_pictures_find(VdMapPictures *pictures, GBytes *name);
