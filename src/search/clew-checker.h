/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges a search that somebody else makes, a visit at a time, against the definition of its
 * algorithm. Any way of breaking ties is right, and the search goes on from the cell chosen.
 *
 * Each function that returns a ClewFault returns NULL for "right". The caller frees a fault, and
 * the checker is then as it was, so that a student can try again. */

#pragma once

#include "clew-fault.h"
#include "clew-snapshot.h"

typedef struct _ClewChecker ClewChecker;

/* TRUE for bfs, dfs, dijkstra, astar and greedy. */
gboolean clew_checker_knows (const ClewSolver *solver);

/* Only the start is on the frontier. @options may be NULL. Fails as clew_recording_new() does, or
 * if it does not know @solver. */
ClewChecker *clew_checker_new (ClewMaze *maze,
                               const ClewSolver *solver,
                               const ClewSolverOptions *options,
                               GError **error);
void clew_checker_free (ClewChecker *checker);

/* A student's pick, which must be of a waiting cell. */
ClewFault *clew_checker_pick (ClewChecker *checker, ClewCell cell);

/* A program's visit. It may also repeat a cell, which is waste, or reopen one whose g has fallen.
 */
ClewFault *clew_checker_visit (ClewChecker *checker, ClewCell cell);

/* Takes back the answer or else the last visit. FALSE if there is neither. */
gboolean clew_checker_undo (ClewChecker *checker);

/* The answer, which ends the search: @path, of ClewCell from start to goal, or NULL for "no path".
 */
ClewFault *clew_checker_finish (ClewChecker *checker, const GArray *path);

/* A figure that the student worked out for a discovered cell. Two decimals are enough. */
ClewFault *clew_checker_check_figure (const ClewChecker *checker,
                                      ClewCell cell,
                                      ClewQuantity quantity,
                                      double value);

/* One step of tracing the route back from @cell. */
ClewFault *clew_checker_check_parent (const ClewChecker *checker, ClewCell cell, ClewCell parent);

/* A fault's message leaves the right cells for the student to find. This adds them to it. */
void clew_checker_reveal (const ClewChecker *checker, ClewFault *fault);

/* Adds a program's likely mistake, if its visits show a pattern. */
void clew_checker_diagnose (const ClewChecker *checker, ClewFault *fault);

/* A new array of the cells that would be right next, the best first. It is empty if the frontier
 * is. */
GArray *clew_checker_list_right (const ClewChecker *checker);

/* FALSE if @cell has not been discovered. */
gboolean clew_checker_get_node (const ClewChecker *checker, ClewCell cell, ClewNode *node);

/* The first goal that was visited, or CLEW_NO_CELL. */
ClewCell clew_checker_get_goal (const ClewChecker *checker);

/* Of ClewCell: every visit that was accepted. */
const GArray *clew_checker_get_visits (const ClewChecker *checker);

/* Repeated visits, and visits after the goal. */
guint clew_checker_count_waste (const ClewChecker *checker);

/* The search so far, with a step for each visit. Its outcome is CLEW_SEARCH_STOPPED unless an
 * answer has been accepted. */
ClewRecording *clew_checker_record (const ClewChecker *checker);

/* The same, but it belongs to the checker, and only what is new is added to it. It lasts until the
 * next call or an undo. */
ClewRecording *clew_checker_follow (ClewChecker *checker);

/* Whether any cell would be right next. */
gboolean clew_checker_has_waiting (const ClewChecker *checker);

/* The whole of the present step. */
ClewSnapshot *clew_checker_take_snapshot (const ClewChecker *checker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewChecker, clew_checker_free)
