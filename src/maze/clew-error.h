/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The errors of every layer. Their messages are translated and fit to show to a player. */

#pragma once

#include <glib.h>

#define CLEW_ERROR (clew_error_quark ())

typedef enum
{
  CLEW_ERROR_INVALID,
  CLEW_ERROR_TOO_NEW,
} ClewError;

GQuark clew_error_quark (void);
