/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mazes on which a student's search is graded, each chosen to show up a classic mistake. */

#pragma once

#include "clew-maze.h"

guint clew_exam_count_mazes (void);

/* They go from the smallest to the largest. */
ClewMaze *clew_exam_build_maze (guint index);
