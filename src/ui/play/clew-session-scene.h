/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "clew-game-scene.h"
#include "clew-session.h"

/* What the session shows now, borrowed until its next signal. It has no maze while that is hidden.
 */
ClewScene clew_scene_of_session (ClewSession *session, gconstpointer aid_subject);
