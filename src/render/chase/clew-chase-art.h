/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything in a Chase scene but its floor and walls. */

#pragma once

#include "clew-painter.h"

void clew_painter_draw_chase (const ClewPainter *painter);
