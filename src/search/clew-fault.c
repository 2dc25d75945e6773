/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-fault.h"

ClewFault *
clew_fault_new (ClewFaultKind kind, guint step, ClewCell cell, const char *format, ...)
{
  ClewFault *fault = g_new (ClewFault, 1);
  va_list arguments;

  va_start (arguments, format);
  *fault = (ClewFault){ kind, step, cell, clew_route_new (), g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  return fault;
}

void
clew_fault_free (ClewFault *fault)
{
  g_array_unref (fault->right);
  g_free (fault->message);
  g_free (fault);
}

void
clew_fault_add (ClewFault *fault, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *sentence = g_strdup_vprintf (format, arguments);
  g_autofree char *before = fault->message;

  va_end (arguments);
  fault->message = g_strconcat (before, " ", sentence, NULL);
}

const char *
clew_fault_kind_get_id (ClewFaultKind kind)
{
  static const char *const IDS[CLEW_N_FAULT_KINDS] = {
    [CLEW_FAULT_UNDISCOVERED] = "undiscovered", [CLEW_FAULT_WRONG_CHOICE] = "wrong-choice",
    [CLEW_FAULT_REPEATED] = "repeated",         [CLEW_FAULT_WRONG_FIGURE] = "wrong-figure",
    [CLEW_FAULT_WRONG_PARENT] = "wrong-parent", [CLEW_FAULT_EARLY_STOP] = "early-stop",
    [CLEW_FAULT_ILLEGAL_PATH] = "illegal-path", [CLEW_FAULT_COSTLY_PATH] = "costly-path",
    [CLEW_FAULT_MISSED_PATH] = "missed-path",   [CLEW_FAULT_NO_ANSWER] = "no-answer",
    [CLEW_FAULT_BAD_OUTPUT] = "bad-output",     [CLEW_FAULT_CRASH] = "crash",
    [CLEW_FAULT_TIMEOUT] = "timeout",
  };

  return IDS[kind];
}
