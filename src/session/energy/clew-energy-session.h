/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What there is to watch in a game of Energy, beside the solvers. */

#pragma once

#define CLEW_SHOW_PLAN "plan"
#define CLEW_SHOW_PLAN_AND_BFS "plan-and-bfs"
