/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* One quoted field, which a spreadsheet shows as text and never runs. @text is valid UTF-8. */
void clew_csv_append_text (GString *csv, const char *text);
