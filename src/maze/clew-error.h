/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The errors of every layer. Their messages are translated and fit to show to a player. */

#pragma once

#include <glib.h>

#define CLEW_ERROR (clew_error_quark ())

typedef enum
{
  CLEW_ERROR_INVALID,
  CLEW_ERROR_TOO_NEW,
  CLEW_ERROR_IN_USE,
  CLEW_ERROR_WRONG_SECRET,
  CLEW_ERROR_SECRET_MISSING, /* neither a wrong password nor an open door */
  CLEW_ERROR_TOO_SOON,
  CLEW_ERROR_KEYRING,
  CLEW_ERROR_LIMIT, /* the input may be sound, but it is more than Clew takes on */
} ClewError;

GQuark clew_error_quark (void);
