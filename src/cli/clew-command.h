/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of clew-cli. See docs/command-line.md. */

#pragma once

#include <glib.h>

typedef enum
{
  CLEW_EXIT_OK,
  CLEW_EXIT_NO, /* the command ran, and its answer is no */
  CLEW_EXIT_ERROR,
} ClewExit;

typedef struct
{
  const char *id;
  const char *operands; /* to be translated; or NULL */
  const char *summary;  /* to be translated */
  const char *example;  /* its arguments */
  /* Takes its options from @args, and appends what is to be printed to @out. Sets @error if, and
   * only if, it returns CLEW_EXIT_ERROR. */
  ClewExit (*run) (GOptionContext *context, GStrv *args, GString *out, GError **error);
} ClewCommand;

extern const ClewCommand clew_check_command;
extern const ClewCommand clew_compare_command;
extern const ClewCommand clew_convert_command;
extern const ClewCommand clew_export_command;
extern const ClewCommand clew_generate_command;
extern const ClewCommand clew_grade_command;
extern const ClewCommand clew_list_command;
extern const ClewCommand clew_mouse_command;
extern const ClewCommand clew_outwit_command;
extern const ClewCommand clew_plan_command;
extern const ClewCommand clew_scenario_command;
extern const ClewCommand clew_solve_command;
extern const ClewCommand clew_starter_command;
extern const ClewCommand clew_trace_command;
extern const ClewCommand clew_worksheet_command;
