/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The side panel: what the inspected solver is, what it is doing, and what it knows. */

#pragma once

#include "clew-lab.h"
#include "clew-snapshot.h"

#include <adwaita.h>

#define CLEW_TYPE_INSPECTOR (clew_inspector_get_type ())
G_DECLARE_FINAL_TYPE (ClewInspector, clew_inspector, CLEW, INSPECTOR, AdwBin)

/* What a snapshot must hold for the next update. */
ClewScope clew_inspector_get_scope (ClewInspector *self, const ClewLab *lab);

/* @snapshot is of the inspected lane, and NULL if that cannot run. */
void clew_inspector_update (ClewInspector *self, const ClewLab *lab, const ClewSnapshot *snapshot);

/* For a lecture it shows only the pseudocode and the frontier, @width pixels wide. 0 undoes that.
 */
void clew_inspector_present (ClewInspector *self, int width);
