/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the options that commands share. Every error is in the domain G_OPTION_ERROR.
 *
 * Each clew_option_*() takes the text that was given for an option. NULL means that it was left
 * out, and leaves the result as it is. */

#pragma once

#include "clew-recipe.h"
#include "clew-solver.h"
#include "export/clew-export.h"

/* On success, @args holds nothing but the operands, of which there are exactly @n_files. */
gboolean clew_options_parse (GOptionContext *context,
                             const GOptionEntry *entries,
                             GStrv *args,
                             guint n_files,
                             GError **error);

/* The same, except that there may be fewer. With none, @args becomes NULL. */
gboolean clew_options_parse_up_to (GOptionContext *context,
                                   const GOptionEntry *entries,
                                   GStrv *args,
                                   guint n_files,
                                   GError **error);

/* Returns FALSE. */
gboolean clew_options_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean clew_options_require (const char *option, const char *text, GError **error);

gboolean clew_option_number (const char *option,
                             const char *text,
                             guint min,
                             guint max,
                             guint *number,
                             GError **error);
gboolean clew_option_solver (const char *text, const ClewSolver **solver, GError **error);
gboolean clew_option_heuristic (const char *text, ClewSolverOptions *options, GError **error);
gboolean clew_option_paper (const char *text, ClewPaper *paper, GError **error);

/* --heuristic, --weight and --diagonal. */
typedef struct
{
  char *heuristic;
  char *weight;
  gboolean diagonal;
} ClewSearchFlags;

void clew_search_flags_add (ClewSearchFlags *flags, GOptionContext *context);
gboolean
clew_search_flags_read (const ClewSearchFlags *flags, ClewSolverOptions *options, GError **error);
void clew_search_flags_clear (ClewSearchFlags *flags);

/* --json or --csv. */
typedef struct
{
  gboolean json;
  gboolean csv;
} ClewLayoutFlags;

void clew_layout_flags_add (ClewLayoutFlags *flags, GOptionContext *context);
gboolean clew_layout_flags_check (const ClewLayoutFlags *flags, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewSearchFlags, clew_search_flags_clear)
