/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-turn.h"

#include "clew-error.h"
#include "clew-narration.h"

#include <glib/gi18n.h>
#include <math.h>

ClewQuantities
clew_turn_get_hidden (const ClewTurn *turn)
{
  return turn->result.level == CLEW_TURN_ALL_SHOWN ? 0 : 1U << CLEW_QUANTITY_F;
}

ClewQuantities
clew_turn_get_typed (const ClewTurn *turn)
{
  if (turn->result.level != CLEW_TURN_TYPED)
    return 0;
  return clew_solver_get_quantities (turn->result.solver) & ~clew_turn_get_hidden (turn);
}

/* Takes @remark, which may be NULL. */
static void
set_remark (ClewTurn *turn, char *remark)
{
  g_free (turn->remark);
  turn->remark = remark;
  turn->wrong = CLEW_NO_CELL;
}

static ClewCell
last_traced (const ClewTurn *turn)
{
  return clew_route_get (turn->route, turn->route->len - 1);
}

static void
take_step (ClewTurn *turn)
{
  const guint n_visits = clew_checker_get_visits (turn->checker)->len;

  g_clear_pointer (&turn->step, clew_snapshot_unref);
  turn->recording = clew_checker_follow (turn->checker);
  clew_recording_seek (turn->recording, n_visits + (turn->phase == CLEW_TURN_DONE));
  turn->step = clew_snapshot_new (turn->recording, &(ClewScope){ 0 });
  turn->result.n_steps = n_visits;
}

/* The cells that this step added or lowered, but for the first @n_typed. */
static void
leave_blank (ClewTurn *turn, guint n_typed)
{
  const GArray *added = turn->step->added;
  const GArray *lowered = turn->step->lowered;

  g_array_set_size (turn->blank, 0);
  for (guint i = n_typed; clew_turn_get_typed (turn) != 0 && i < added->len + lowered->len; i++)
    g_array_append_val (
      turn->blank, (i < added->len ? &g_array_index (added, ClewNode, i)
                                   : &g_array_index (lowered, ClewLowering, i - added->len).node)
                     ->cell);
}

static void
finish (ClewTurn *turn)
{
  g_autoptr (GArray) path = clew_route_new ();

  for (guint i = turn->route->len; i-- > 0;)
    g_array_append_val (path, g_array_index (turn->route, ClewCell, i));

  g_autoptr (ClewFault) fault = clew_checker_finish (turn->checker, path->len > 0 ? path : NULL);

  g_warn_if_fail (fault == NULL);
  turn->phase = CLEW_TURN_DONE;
  take_step (turn);
}

static void
move_on (ClewTurn *turn)
{
  const ClewCell goal = clew_checker_get_goal (turn->checker);

  g_array_set_size (turn->shown, 0);
  turn->is_shown = FALSE;
  if (goal != CLEW_NO_CELL && turn->route->len == 0)
    g_array_append_val (turn->route, goal);

  if (turn->blank->len > 0)
    turn->phase = CLEW_TURN_TYPING;
  else if (goal != CLEW_NO_CELL ? last_traced (turn) == turn->maze->start
                                : !clew_checker_has_waiting (turn->checker))
    finish (turn);
  else
    turn->phase = goal != CLEW_NO_CELL ? CLEW_TURN_TRACING : CLEW_TURN_PICKING;

  /* The sentence would give away figures that are still to be typed. */
  const gboolean tells =
    turn->phase == CLEW_TURN_DONE ||
    (turn->blank->len == 0 && turn->route->len <= 1 && turn->result.n_steps > 0);

  set_remark (turn, tells ? clew_snapshot_tell (turn->step) : NULL);
}

ClewTurn *
clew_turn_new (ClewMaze *maze,
               const ClewSolver *solver,
               const ClewSolverOptions *options,
               ClewTurnLevel level,
               GError **error)
{
  if (maze->goals->len == 0)
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("This maze has no goal. Choose Edit to place one."));
      return NULL;
    }

  ClewChecker *checker = clew_checker_new (maze, solver, options, error);

  if (checker == NULL)
    return NULL;

  ClewTurn *turn = g_new (ClewTurn, 1);

  *turn = (ClewTurn){
    .maze = clew_maze_ref (maze),
    .checker = checker,
    .blank = clew_route_new (),
    .route = clew_route_new (),
    .shown = clew_route_new (),
    .result = { solver, level },
  };
  take_step (turn);
  leave_blank (turn, 0);
  move_on (turn);
  return turn;
}

void
clew_turn_free (ClewTurn *turn)
{
  clew_snapshot_unref (turn->step);
  clew_checker_free (turn->checker);
  clew_maze_unref (turn->maze);
  g_array_unref (turn->blank);
  g_array_unref (turn->route);
  g_array_unref (turn->shown);
  g_free (turn->remark);
  g_free (turn);
}

static const char *
tell_rule (const ClewTurn *turn)
{
  if (turn->result.n_steps == 0)
    return _ ("Pick the start.");

  switch (clew_solver_get_key (turn->result.solver))
    {
    case CLEW_QUANTITY_DEPTH:
      return _ ("Pick a waiting cell with the lowest depth.");
    case CLEW_QUANTITY_G:
      return _ ("Pick a waiting cell with the lowest g.");
    case CLEW_QUANTITY_H:
      return _ ("Pick a waiting cell with the lowest h.");
    case CLEW_QUANTITY_F:
      return clew_solver_options_get_weight (&turn->step->options) == 1
               ? _ ("Pick a waiting cell with the lowest f = g + h.")
               : _ ("Pick a waiting cell with the lowest f = g + weight·h.");
    default:
      return _ ("Pick a waiting neighbour of the latest cell that still has one.");
    }
}

char *
clew_turn_tell_task (const ClewTurn *turn)
{
  if (turn->phase == CLEW_TURN_PICKING)
    return g_strdup (tell_rule (turn));
  if (turn->phase == CLEW_TURN_DONE)
    return clew_turn_result_tell (&turn->result);

  const gboolean typing = turn->phase == CLEW_TURN_TYPING;
  g_autofree char *cell =
    clew_format_cell (turn->maze, typing ? clew_route_get (turn->blank, 0) : last_traced (turn));

  /* Translators: %s is a cell, such as "3,4". */
  return g_strdup_printf (typing ? _ ("Work out the figures of %s.")
                                 : _ ("Trace the route back: pick the parent of %s."),
                          cell);
}

/* Takes @fault. */
static gboolean
passes (ClewTurn *turn, ClewFault *fault)
{
  if (fault == NULL)
    return TRUE;

  set_remark (turn, g_steal_pointer (&fault->message));
  turn->wrong = fault->cell;
  turn->result.mistakes[fault->kind]++;
  clew_fault_free (fault);
  return FALSE;
}

gboolean
clew_turn_pick (ClewTurn *turn, ClewCell cell)
{
  if (turn->phase == CLEW_TURN_PICKING && passes (turn, clew_checker_pick (turn->checker, cell)))
    {
      take_step (turn);
      leave_blank (turn, 0);
    }
  else if (turn->phase == CLEW_TURN_TRACING &&
           passes (turn, clew_checker_check_parent (turn->checker, last_traced (turn), cell)))
    {
      g_array_append_val (turn->route, cell);
    }
  else
    {
      return FALSE;
    }
  move_on (turn);
  return TRUE;
}

gboolean
clew_turn_type (ClewTurn *turn, const double figures[CLEW_N_QUANTITIES])
{
  if (turn->phase != CLEW_TURN_TYPING)
    return FALSE;

  const ClewQuantities typed = clew_turn_get_typed (turn);
  const ClewCell cell = clew_route_get (turn->blank, 0);

  /* A slip of the finger is no mistake about the search. */
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    if (typed >> quantity & 1 && isnan (figures[quantity]))
      {
        /* Translators: %s is the name of a figure, such as "g". */
        set_remark (
          turn, g_strdup_printf (_ ("Type a number for %s."), clew_quantity_get_name (quantity)));
        return FALSE;
      }
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    if (typed >> quantity & 1 &&
        !passes (turn,
                 clew_checker_check_figure (turn->checker, cell, quantity, figures[quantity])))
      return FALSE;

  g_array_remove_index (turn->blank, 0);
  move_on (turn);
  return TRUE;
}

static char *
tell_figures (const ClewTurn *turn, ClewCell cell)
{
  ClewNode node;

  clew_checker_get_node (turn->checker, cell, &node);
  return clew_format_figures (&node, clew_turn_get_typed (turn));
}

char *
clew_turn_describe_cell (const ClewTurn *turn, ClewCell cell)
{
  ClewQuantities shown = ~clew_turn_get_hidden (turn);
  ClewNode node;

  if (!clew_checker_get_node (turn->checker, cell, &node))
    return g_strdup ("");
  for (guint i = 0; i < turn->blank->len; i++)
    if (clew_route_get (turn->blank, i) == cell)
      shown = 0;

  g_autofree char *figures = clew_format_figures (&node, shown);
  g_autofree char *parent = clew_format_cell (turn->maze, node.parent);

  /* Translators: read aloud, as in "Waiting. Parent: 3,4. g = 2; h = 5". */
  return g_strdup_printf (node.order == 0 ? _ ("Waiting. Parent: %s. %s")
                                          : _ ("Visited. Parent: %s. %s"),
                          parent, figures);
}

static char *
show_right_cells (ClewTurn *turn)
{
  ClewNode node;

  g_array_unref (turn->shown);
  if (turn->phase == CLEW_TURN_TRACING)
    {
      clew_checker_get_node (turn->checker, last_traced (turn), &node);
      turn->shown = g_array_append_val (clew_route_new (), node.parent);
    }
  else
    {
      turn->shown = clew_checker_list_right (turn->checker);
      clew_checker_get_node (turn->checker, clew_route_get (turn->shown, 0), &node);
    }

  g_autofree char *cells = clew_format_cells (turn->maze, turn->shown);
  g_autofree char *key = clew_format_key (turn->result.solver, &turn->step->options, &node);

  if (turn->shown->len > 1)
    return g_strdup_printf (_ ("Any of these is right: %s."), cells);
  if (key != NULL && turn->phase == CLEW_TURN_PICKING)
    /* Translators: as in "Pick 3,4: its g = 5 is the lowest." */
    return g_strdup_printf (_ ("Pick %s: its %s is the lowest."), cells, key);
  return g_strdup_printf (_ ("Pick %s."), cells);
}

void
clew_turn_show (ClewTurn *turn)
{
  if (turn->phase == CLEW_TURN_DONE)
    return;

  set_remark (turn, turn->phase == CLEW_TURN_TYPING
                      ? tell_figures (turn, clew_route_get (turn->blank, 0))
                      : show_right_cells (turn));
  turn->result.n_shown += !turn->is_shown;
  turn->is_shown = TRUE;
}

gboolean
clew_turn_can_undo (const ClewTurn *turn)
{
  return turn->result.n_steps > 0 || (turn->blank->len == 0 && clew_turn_get_typed (turn) != 0);
}

void
clew_turn_undo (ClewTurn *turn)
{
  if (!clew_turn_can_undo (turn))
    return;

  if (turn->phase == CLEW_TURN_DONE)
    {
      clew_checker_undo (turn->checker);
      turn->phase = CLEW_TURN_PICKING;
      take_step (turn);
    }

  const guint n_typed = clew_turn_get_typed (turn) != 0
                          ? turn->step->added->len + turn->step->lowered->len - turn->blank->len
                          : 0;

  if (turn->route->len > 1)
    {
      g_array_set_size (turn->route, turn->route->len - 1);
    }
  else if (n_typed > 0)
    {
      leave_blank (turn, n_typed - 1);
    }
  else
    {
      clew_checker_undo (turn->checker);
      g_array_set_size (turn->route, 0);
      g_array_set_size (turn->blank, 0);
      take_step (turn);
    }
  move_on (turn);
}

double
clew_parse_figure (const char *text)
{
  g_autofree char *plain = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');
  char *end;
  const double figure = g_ascii_strtod (plain, &end);

  return end > plain && *end == '\0' && isfinite (figure) ? figure : NAN;
}
