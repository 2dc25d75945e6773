/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rows of the table in clew-shape.c, and what they share. */

#pragma once

#include "clew-shape.h"

#define CLEW_SQRT3 1.7320508075688772

extern const ClewShape clew_square_shape;
extern const ClewShape clew_hexagon_shape;
extern const ClewShape clew_triangle_shape;
extern const ClewShape clew_circle_shape;
extern const ClewShape clew_weave_shape;

gboolean clew_square_step (ClewGridPoint *at, ClewDirection side);
ClewDirection clew_square_way_back (ClewGridPoint at, ClewDirection side);
const char *clew_square_name_side (ClewGridPoint at, ClewDirection side);
const char *clew_hexagon_name_side (ClewGridPoint at, ClewDirection side);

/* The sides of a cell in a ring that lie towards @key, a bit for each. No two keys share one. */
guint clew_ring_sides_for_key (ClewGridPoint at, ClewDirection key);

/* Straight edges from each of the @corners, which are given from @centre, to the next. */
guint
clew_join_corners (ClewPoint centre, const ClewPoint *corners, guint n_corners, ClewEdge *edges);
