/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab's Compare page: a form, then progress, then charts.
 *
 * Signal "output-chosen" (const ClewOutput *, as G_TYPE_POINTER): the handler takes the job. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_COMPARE_PAGE (clew_compare_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewComparePage, clew_compare_page, CLEW, COMPARE_PAGE, AdwBin)
