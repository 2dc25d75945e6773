/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-setup-file.h"

#include "clew-error.h"
#include "clew-io.h"

#include <glib/gi18n.h>

ClewEntrant
clew_entrant_from_pane (const ClewPaneSetup *pane)
{
  return (ClewEntrant){ clew_solver_find (pane->solver),
                        { pane->heuristic != NULL ? clew_heuristic_find (pane->heuristic) : NULL,
                          MIN (pane->weight, CLEW_MAX_WEIGHT) } };
}

ClewPaneSetup
clew_entrant_to_pane (const ClewEntrant *entrant)
{
  const ClewHeuristic *heuristic = entrant->options.heuristic;

  return (ClewPaneSetup){ g_intern_static_string (entrant->solver->id),
                          heuristic != NULL ? g_intern_static_string (heuristic->id) : NULL,
                          entrant->options.weight };
}

static void
check_pane (const ClewPaneSetup *pane, guint number, GError **error)
{
  const ClewEntrant entrant = clew_entrant_from_pane (pane);

  if (entrant.solver == NULL)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("Pane %u has the solver “%s”, which is not among those of “clew-cli list”."),
                 number, pane->solver);
  else if (pane->heuristic != NULL && entrant.options.heuristic == NULL)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("Pane %u has the heuristic “%s”, which is not among those of “clew-cli list”."),
                 number, pane->heuristic);
  else if (pane->weight > CLEW_MAX_WEIGHT)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT,
                 _ ("Pane %u has a weight above the limit of %d."), number, CLEW_MAX_WEIGHT);
}

ClewLabSetup *
clew_setup_file_open_bytes (GBytes *bytes, const char *name, GError **error)
{
  GError *fault = NULL;
  g_autoptr (ClewLabSetup) setup = clew_lab_setup_parse (bytes, &fault);

  for (guint i = 0; setup != NULL && fault == NULL && i < setup->n_panes; i++)
    check_pane (&setup->panes[i], i + 1, &fault);
  if (fault == NULL)
    return g_steal_pointer (&setup);

  clew_io_blame_reading (&fault, name);
  g_propagate_error (error, fault);
  return NULL;
}
