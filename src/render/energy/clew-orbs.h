/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The orbs of an Energy game. */

#pragma once

#include "clew-painter.h"

/* Draws those that @game has yet to take, and the gain from the latest one taken. */
void clew_painter_draw_orbs (const ClewPainter *painter, gconstpointer game);
