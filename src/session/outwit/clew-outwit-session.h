/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player of Outwit can ask for, beyond the actions of its log. */

#pragma once

#include "clew-session.h"

/* Undoes as many moves as the hint says that it takes to be able to win again. */
void clew_outwit_session_go_back (ClewSession *session);
