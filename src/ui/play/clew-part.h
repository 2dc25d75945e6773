/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a part of the play page keeps up with its session. */

#pragma once

#include "clew-session.h"

/* Calls @update with the session and @part now, and whenever the game or its clock changes. */
void clew_part_follow (gpointer part,
                       ClewSession *session,
                       void (*update) (ClewSession *session, gpointer part));
