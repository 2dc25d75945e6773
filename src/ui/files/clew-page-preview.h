/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first page of a worksheet, small. A worker draws it. */

#pragma once

#include "export/clew-worksheet.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_PAGE_PREVIEW (clew_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (ClewPagePreview, clew_page_preview, CLEW, PAGE_PREVIEW, GtkDrawingArea)

/* Copies @worksheet. */
void
clew_page_preview_show (ClewPagePreview *self, const ClewWorksheet *worksheet, ClewPaper paper);
