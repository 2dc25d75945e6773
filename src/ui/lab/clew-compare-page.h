/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab's Compare page: a form, then progress, then charts. */

#pragma once

#include "files/clew-files.h"

#include <adwaita.h>

#define CLEW_TYPE_COMPARE_PAGE (clew_compare_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewComparePage, clew_compare_page, CLEW, COMPARE_PAGE, AdwBin)

/* What writes its exports, which has to last as long as the page. */
void clew_compare_page_set_files (ClewComparePage *self, ClewFiles *files);
