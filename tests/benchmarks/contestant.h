/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What baseline.py asks of each build of Clew. It is compiled against earlier commits too, so it
 * uses only what they have. */

#pragma once

#include <glib.h>

typedef struct Contestant Contestant;

typedef struct
{
  double ms;      /* of the processor */
  double cost;    /* of all the routes */
  guint64 digest; /* of all else that came out */
} ContestantResult;

/* The ids, until NULL. */
const char *contestant_name_solver (guint index);
const char *contestant_name_generator (guint index);

/* @tiles are row after row, with '.' for floor. */
Contestant *contestant_new_map (const char *tiles, int width, int height);
Contestant *contestant_new_maze (int side, guint loop_percent);
void contestant_free (Contestant *self);

/* Drops all that earlier queries prepared. */
void contestant_forget (Contestant *self);

typedef enum
{
  CONTESTANT_DIAGONAL = 1 << 0,
  CONTESTANT_ALONE = 1 << 1,  /* it shares no workspace with other queries */
  CONTESTANT_TRACED = 1 << 2, /* the digest covers every event */
} ContestantFlags;

/* @ends holds a start and a goal for each query. Reading the clock takes a microsecond, so it is
 * read once for them all. */
ContestantResult contestant_solve (Contestant *self,
                                   const char *solver,
                                   const guint32 *ends,
                                   gsize n_queries,
                                   ContestantFlags flags);
ContestantResult contestant_generate (const char *generator, int side, guint32 seed);
