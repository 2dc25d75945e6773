/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How games and their figures are put into words. Every char * returned is the caller's. */

#pragma once

#include "clew-standings.h"

/* "1:05" and "1:05.42". */
char *clew_format_clock (guint64 ticks);
char *clew_format_time (guint64 ticks);

char *clew_format_steps (guint steps);

/* Times in microseconds since 1970: "25 Dec", and the same with the year and the time of day. */
char *clew_format_date (gint64 time);
char *clew_format_moment (gint64 time);

/* Its mode, or "Daily Maze". */
const char *clew_name_game (const ClewGame *game);

/* "Classic", "Small", and the two together. */
const char *clew_name_table_kind (ClewTableKind kind);
char *clew_name_table_variant (ClewTable table);
char *clew_name_table (const char *id);

char *clew_describe_placing (ClewPlacing placing);

const char *clew_name_energy (ClewEnergyLevel energy);

/* "Small", or "30 × 20". */
char *clew_name_size (int width, int height);

/* The size, and whether the run is unranked. */
char *clew_describe_setup (const ClewGame *game);

/* The size, how far the mouse has come, and the time. */
char *clew_describe_progress (const ClewGame *game);

/* The figures that change as a replay runs. */
char *clew_describe_moment (const ClewGame *game);

/* Why a run is unranked. */
const char *clew_explain_ranking (ClewRanking ranking);
