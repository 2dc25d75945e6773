/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-error.h"

G_DEFINE_QUARK (clew - error - quark, clew_error)
