/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a student, or a student's program, did wrong. */

#pragma once

#include "clew-maze.h"

typedef enum
{
  CLEW_FAULT_UNDISCOVERED, /* the cell is not on the frontier */
  CLEW_FAULT_WRONG_CHOICE, /* it is, but another comes first */
  CLEW_FAULT_REPEATED,     /* it has been visited; only a fault in a pick */
  CLEW_FAULT_WRONG_FIGURE,
  CLEW_FAULT_WRONG_PARENT,
  CLEW_FAULT_EARLY_STOP,
  CLEW_FAULT_ILLEGAL_PATH,
  CLEW_FAULT_COSTLY_PATH,
  CLEW_FAULT_MISSED_PATH, /* it reached a goal, and said that there was no path */
  CLEW_FAULT_NO_ANSWER,
  CLEW_FAULT_BAD_OUTPUT,
  CLEW_FAULT_CRASH,
  CLEW_FAULT_TIMEOUT,
  CLEW_N_FAULT_KINDS,
} ClewFaultKind;

typedef struct
{
  ClewFaultKind kind;
  guint step;    /* that would have come next: 1 for the first visit */
  ClewCell cell; /* or CLEW_NO_CELL */
  GArray *right; /* of ClewCell: the choices that were right, if it was a choice */
  char *message; /* translated; plain text */
} ClewFault;

ClewFault *clew_fault_new (ClewFaultKind kind, guint step, ClewCell cell, const char *format, ...)
  G_GNUC_PRINTF (4, 5);
void clew_fault_free (ClewFault *fault);

/* Adds a sentence to the message. */
void clew_fault_add (ClewFault *fault, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* As in JSON and CSV. */
const char *clew_fault_kind_get_id (ClewFaultKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewFault, clew_fault_free)
