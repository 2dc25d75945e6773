/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Programs for a student to finish: the reading is done, and the search is left to write. */

#pragma once

#include <glib.h>

/* @language is "python" or "c". NULL for any other. */
GBytes *clew_starter_get (const char *language);
