/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How figures are put into words. Every char * returned is the caller's. */

#pragma once

#include "clew-game.h"

/* "1:05" and "1:05.42". */
char *clew_format_clock (guint64 ticks);
char *clew_format_time (guint64 ticks);

char *clew_format_steps (guint steps);

/* Times in microseconds since 1970: "25 Dec", and the same with the year and the time of day. */
char *clew_format_date (gint64 time);
char *clew_format_moment (gint64 time);
