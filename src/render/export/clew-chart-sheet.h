/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The charts of a comparison on one page. The call blocks, on any thread. */

#pragma once

#include "clew-comparison.h"
#include "export/clew-export.h"

/* @comparison must have ended. @title is plain text. */
GBytes *clew_export_charts (const ClewComparison *comparison,
                            const char *title,
                            ClewExportFormat format,
                            ClewPaper paper,
                            GCancellable *cancellable,
                            GError **error);
