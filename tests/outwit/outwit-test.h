/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of Outwit share. */

#pragma once

#include "clew-test.h"
#include "outwit/clew-chapters.h"
#include "outwit/clew-puzzle-planner.h"

ClewPuzzleCat test_cat (ClewSolverId solver, ClewCell start, guint attention);

/* The last of the turns that @moves spell, from the start. Each must be allowed. */
ClewPuzzleTurn test_play (const ClewPuzzle *puzzle, const char *moves);

guint test_par (const ClewPuzzle *puzzle);

/* Asserts that it teaches, that every cell can be reached, that it has few best plans, and that no
 * wall, mud or cat can go without changing the par. */
void test_assert_good_level (const ClewPuzzle *puzzle);

/* The same text for boards that differ only by a rotation or a reflection. */
char *test_describe_board (const ClewPuzzle *puzzle);

/* Hard work for the planner: all mud and no walls, so that cats with little
 * @attention can be led anywhere. The last of the @n_cats guards the cheese, and never wakes. */
ClewPuzzle *test_new_sleepy_board (int side, guint n_cats, guint attention);
