/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What stands in the Lab, as plain data and as JSON. See docs/formats.md.
 *
 * Solvers and heuristics go by their ids, which only the Lab looks up. */

#pragma once

#include "clew-json.h"
#include "clew-maze.h"

#define CLEW_LAB_SETUP_FORMAT "clew-lab"
#define CLEW_LAB_SETUP_VERSION 1
#define CLEW_LAB_SETUP_MAX_PANES 4

/* Its strings are interned. */
typedef struct
{
  const char *solver;
  const char *heuristic; /* NULL for the default */
  double weight;         /* 0 for the default */
} ClewPaneSetup;

typedef struct
{
  ClewMaze *maze;
  char *name; /* of the maze; or NULL */
  gboolean diagonal;
  ClewPaneSetup panes[CLEW_LAB_SETUP_MAX_PANES];
  guint n_panes;
} ClewLabSetup;

/* Has no panes yet. It and its copies hold a reference to @maze. */
ClewLabSetup *clew_lab_setup_new (ClewMaze *maze, const char *name);
ClewLabSetup *clew_lab_setup_copy (const ClewLabSetup *setup);
void clew_lab_setup_free (ClewLabSetup *setup);
gboolean clew_lab_setup_equal (const ClewLabSetup *a, const ClewLabSetup *b);

void clew_lab_setup_write_json (const ClewLabSetup *setup, JsonObject *document);

/* NULL on a fault. */
ClewLabSetup *clew_lab_setup_read_json (ClewFields fields);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewLabSetup, clew_lab_setup_free)
