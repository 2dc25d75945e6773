/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Set-ups as the files that a lecturer keeps, and their panes as entrants. */

#pragma once

#include "clew-lab-setup.h"
#include "clew-race.h"

/* Unlike a draft, a file must name only what Clew knows. The error names the file by @name. */
ClewLabSetup *clew_setup_file_open_bytes (GBytes *bytes, const char *name, GError **error);

/* Its solver or its heuristic is NULL if Clew does not know it. */
ClewEntrant clew_entrant_from_pane (const ClewPaneSetup *pane);
ClewPaneSetup clew_entrant_to_pane (const ClewEntrant *entrant);
