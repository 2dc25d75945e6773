/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the hunters are thinking: the cells that each one's latest search examined, and its route.
 *
 * Dijkstra has tiles and a solid line, A* crosses and dashes, and Greedy frames and dots. */

#pragma once

#include "chase/clew-chase.h"
#include "clew-painter.h"

/* @hunters has a bit for each that is to be shown. */
void clew_painter_draw_xray (const ClewPainter *painter, const ClewChase *chase, guint hunters);
