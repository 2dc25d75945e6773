/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The side panel: what the inspected solver is, what it is doing, and what it knows. */

#pragma once

#include "clew-lab.h"

#include <adwaita.h>

#define CLEW_TYPE_INSPECTOR (clew_inspector_get_type ())
G_DECLARE_FINAL_TYPE (ClewInspector, clew_inspector, CLEW, INSPECTOR, AdwBin)

void clew_inspector_update (ClewInspector *self, const ClewLab *lab);
