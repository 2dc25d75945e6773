/* SPDX-License-Identifier: GPL-3.0-or-later */

/* X-ray and Mute, under the maze. */

#pragma once

#include "play/clew-mode-screens.h"

#define CLEW_TYPE_CHASE_TOOLS (clew_chase_tools_get_type ())
G_DECLARE_FINAL_TYPE (ClewChaseTools, clew_chase_tools, CLEW, CHASE_TOOLS, GtkBox)

GtkWidget *clew_chase_tools_new (ClewSession *session);
