/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stars of a level that was won, and what to do next. */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_OUTWIT_RESULT (clew_outwit_result_get_type ())
G_DECLARE_FINAL_TYPE (ClewOutwitResult, clew_outwit_result, CLEW, OUTWIT_RESULT, AdwBin)

GtkWidget *clew_outwit_result_new (ClewSession *session);
