/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by clew-checker.c, which follows the search, and clew-checker-reasons.c, which judges
 * answers and says what is wrong. */

#pragma once

#include "clew-checker.h"
#include "clew-guide.h"
#include "clew-heap.h"

/* Programs add floating-point numbers, in an order of their own. */
#define CLEW_COST_TOLERANCE (CLEW_COST_STRAIGHT / 100000)

/* Depth-first search is taught in two forms. The other algorithms have only the first. */
typedef enum
{
  CLEW_FORM_DISCOVER_ONCE,
  CLEW_FORM_DISCOVER_AGAIN,
  CLEW_N_FORMS,
} ClewForm;

typedef struct
{
  ClewCost g;
  ClewCost first_g; /* before any lowering */
  ClewCell parent;
  guint32 depth;
  guint32 age;         /* 1 for the first cell discovered; 0 if it has not been */
  guint32 order;       /* 1 for the first cell visited; 0 if it has not been */
  guint32 stamp;       /* the order of its parent */
  gboolean has_fallen; /* its g, since its last visit */
} ClewPlace;

typedef struct
{
  gboolean fits; /* every visit so far */
  ClewPlace *places;
  ClewHeap *heap; /* the waiting cells, and stale entries */
  guint n_discovered;
  ClewCost lowest; /* the key of the best waiting cell, or CLEW_NO_COST */
} ClewReading;

struct _ClewChecker
{
  ClewMaze *maze;
  const ClewSolver *solver;
  ClewSolverOptions options;
  ClewQuantity key;
  ClewGuide guide;

  ClewReading readings[CLEW_N_FORMS];
  GArray *visits;
  guint n_visited;
  guint n_wasted;
  ClewCell goal;
  gboolean rests_at_goal; /* whose neighbours are discovered only if the search goes on */
  ClewSearchOutcome outcome;
  GArray *route;

  ClewRecording *recording; /* to which the search is dictated, or NULL */
  ClewChecker *scribe;      /* with the recording of clew_checker_follow(); or NULL */
};

/* Of the forms that fit, the one that is shown. */
const ClewReading *clew_checker_get_reading (const ClewChecker *checker);

/* The lowest is the best. */
ClewCost
clew_checker_key_of (const ClewChecker *checker, const ClewReading *reading, ClewCell cell);
gboolean clew_checker_is_right (const ClewChecker *checker, ClewCell cell);

/* Why @cell may not come next. */
ClewFault *clew_checker_refuse (const ClewChecker *checker, ClewCell cell);

static inline gboolean
clew_place_is_waiting (const ClewPlace *place)
{
  return place->age != 0 && place->order == 0;
}
