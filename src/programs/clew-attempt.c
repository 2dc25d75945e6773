/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-attempt.h"

#include "clew-error.h"
#include "clew-graph.h"
#include "clew-guide.h"

#include <glib/gi18n.h>

#define SEPARATORS " \t,()[]{}"

#define MAX_REMARKS 5000
#define MAX_REMARK_BYTES 300

/* Each limit is so much, and so much more for each cell of the maze. */
#define LINE_BYTES 1000000
#define LINE_BYTES_A_CELL 32
#define OUTPUT_BYTES 64000000
#define OUTPUT_BYTES_A_CELL 256
#define VISITS 1000000
#define VISITS_A_CELL 8

static void
clear_remark (gpointer remark)
{
  g_free (((ClewRemark *) remark)->text);
}

ClewAttempt *
clew_attempt_new (ClewMaze *maze,
                  const ClewSolver *solver,
                  const ClewHeuristic *heuristic,
                  GError **error)
{
  const ClewSolverOptions options = { heuristic };
  ClewChecker *checker = clew_checker_new (maze, solver, &options, error);

  if (checker == NULL)
    return NULL;

  ClewAttempt *attempt = g_new (ClewAttempt, 1);

  *attempt = (ClewAttempt){ clew_maze_ref (maze), solver, options, checker,
                            .remarks = g_array_new (FALSE, FALSE, sizeof (ClewRemark)) };
  g_array_set_clear_func (attempt->remarks, clear_remark);
  return attempt;
}

void
clew_attempt_free (ClewAttempt *attempt)
{
  clew_maze_unref (attempt->maze);
  clew_checker_free (attempt->checker);
  g_clear_pointer (&attempt->fault, clew_fault_free);
  g_array_unref (attempt->remarks);
  g_free (attempt);
}

static guint
count_visits (const ClewAttempt *attempt)
{
  return clew_checker_get_visits (attempt->checker)->len;
}

static void
blame (ClewAttempt *attempt, ClewFaultKind kind, const char *message)
{
  attempt->fault = clew_fault_new (kind, count_visits (attempt) + 1, CLEW_NO_CELL, "%s", message);
}

/* What follows @word, or NULL if @line begins with another. */
static const char *
skip_word (const char *line, const char *word)
{
  const char *first = line + strspn (line, SEPARATORS);
  const gsize length = strcspn (first, SEPARATORS);

  return length == strlen (word) && g_ascii_strncasecmp (first, word, length) == 0 ? first + length
                                                                                   : NULL;
}

/* Of int. NULL if there is no @text, or it holds anything but whole numbers. */
static GArray *
read_numbers (const char *text)
{
  if (text == NULL)
    return NULL;

  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));

  while (*(text += strspn (text, SEPARATORS)) != '\0')
    {
      char *end;
      const gint64 value = g_ascii_strtoll (text, &end, 10);
      const int number = (int) CLAMP (value, G_MININT, G_MAXINT);

      if (end != text + strcspn (text, SEPARATORS))
        return NULL;
      g_array_append_val (numbers, number);
      text = end;
    }
  return g_steal_pointer (&numbers);
}

/* NULL, with a fault of this @kind, if one of them is not in the maze. */
static GArray *
pair_up (ClewAttempt *attempt, const GArray *numbers, ClewFaultKind kind)
{
  const ClewMaze *maze = attempt->maze;
  g_autoptr (GArray) cells = clew_route_new ();

  for (guint i = 0; i < numbers->len; i += 2)
    {
      const int x = g_array_index (numbers, int, i);
      const int y = g_array_index (numbers, int, i + 1);

      if (maze->shape == CLEW_SHAPE_CIRCLE && !clew_maze_has_cell (maze, x, y))
        {
          attempt->fault = clew_fault_new (
            kind, count_visits (attempt) + 1, CLEW_NO_CELL,
            _ (
              "%d,%d is outside the maze. X is the place in a ring, and Y is the ring, from 0 to %d."),
            x, y, maze->height - 1);
          return NULL;
        }
      if (!clew_maze_has_cell (maze, x, y))
        {
          attempt->fault = clew_fault_new (
            kind, count_visits (attempt) + 1, CLEW_NO_CELL,
            _ (
              "%d,%d is outside the maze. X is the column, from 0 to %d, and Y is the row, from 0 to %d."),
            x, y, maze->width - 1, maze->height - 1);
          return NULL;
        }
      g_array_append_vals (cells, &(ClewCell){ clew_maze_cell (maze, x, y) }, 1);
    }
  return g_steal_pointer (&cells);
}

static void
explain (ClewAttempt *attempt, ClewFault *fault)
{
  attempt->fault = fault;
  if (fault == NULL)
    return;

  clew_checker_reveal (attempt->checker, fault);
  clew_checker_diagnose (attempt->checker, fault);
  if (fault->kind == CLEW_FAULT_EARLY_STOP && count_visits (attempt) == 0)
    /* Translators: leave "visit X Y" in English. */
    clew_fault_add (fault, _ ("Print “visit X Y” for each cell, as it becomes the current one."));
}

static const char *
describe_circling (void)
{
  return _ (
    "The program visits the same cells over and over. Perhaps it does not remember which it has seen.");
}

static void
take_visit (ClewAttempt *attempt, const GArray *numbers)
{
  g_autoptr (GArray) cells = pair_up (attempt, numbers, CLEW_FAULT_UNDISCOVERED);

  if (cells == NULL)
    return;
  if (count_visits (attempt) >= VISITS + VISITS_A_CELL * clew_maze_n_cells (attempt->maze))
    blame (attempt, CLEW_FAULT_TIMEOUT, describe_circling ());
  else
    explain (attempt, clew_checker_visit (attempt->checker, clew_route_get (cells, 0)));
}

/* NULL @numbers say that there is no path. */
static void
take_answer (ClewAttempt *attempt, const GArray *numbers)
{
  g_autoptr (GArray) path =
    numbers != NULL ? pair_up (attempt, numbers, CLEW_FAULT_ILLEGAL_PATH) : NULL;

  attempt->has_answer = TRUE;
  if (attempt->fault == NULL)
    explain (attempt, clew_checker_finish (attempt->checker, path));
}

static void
take_remark (ClewAttempt *attempt, const char *line)
{
  if (attempt->remarks->len == MAX_REMARKS)
    {
      attempt->n_remarks_dropped++;
      return;
    }

  const gsize length = strlen (line);
  g_autofree char *text = clew_make_printable (line, MIN (length, MAX_REMARK_BYTES));
  const ClewRemark remark = { count_visits (attempt),
                              g_strconcat (text, length > MAX_REMARK_BYTES ? "…" : "", NULL) };

  g_array_append_val (attempt->remarks, remark);
}

static gboolean
take_line (const char *line, gpointer data)
{
  ClewAttempt *attempt = data;
  const char *open_line = attempt->has_answer ? "" : line;
  g_autoptr (GArray) visit = read_numbers (skip_word (open_line, "visit"));
  g_autoptr (GArray) path = read_numbers (skip_word (open_line, "path"));
  g_autoptr (GArray) no_path = read_numbers (skip_word (open_line, "no-path"));

  /* The picture's frontier is worked out from the visits, so a discovery adds nothing to it. */
  if (visit != NULL && visit->len == 2)
    take_visit (attempt, visit);
  else if (path != NULL && path->len > 0 && path->len % 2 == 0)
    take_answer (attempt, path);
  else if (no_path != NULL && no_path->len == 0)
    take_answer (attempt, NULL);
  else if (skip_word (line, "discover") == NULL)
    take_remark (attempt, line);
  return attempt->fault == NULL;
}

static ClewListener
listen_to (ClewAttempt *attempt)
{
  const gsize n_cells = clew_maze_n_cells (attempt->maze);

  return (ClewListener){ take_line, attempt, LINE_BYTES + LINE_BYTES_A_CELL * n_cells,
                         OUTPUT_BYTES + OUTPUT_BYTES_A_CELL * n_cells };
}

/* A visit that was misprinted is taken for a remark, and so the next one looks wrong. */
static void
mention_misprint (ClewAttempt *attempt)
{
  const char *word = attempt->fault->kind == CLEW_FAULT_NO_ANSWER ? "path" : "visit";

  for (guint i = attempt->remarks->len; i-- > 0;)
    {
      const char *text = g_array_index (attempt->remarks, ClewRemark, i).text;

      if (skip_word (text, word) != NULL)
        {
          clew_fault_add (
            attempt->fault,
            _ ("The line “%s” was ignored: only whole numbers may follow “%s”, two for a cell."),
            text, word);
          return;
        }
    }
}

/* A search that goes in circles mostly runs out of time, stack or memory before it runs out of
 * visits. The advice comes first, since @trouble may end with the program's error output. */
static void
blame_ending (ClewAttempt *attempt, ClewFaultKind kind, const char *trouble)
{
  const gboolean is_circling = clew_checker_count_waste (attempt->checker) >
                               (guint64) VISITS_A_CELL * clew_maze_n_cells (attempt->maze);
  g_autofree char *message =
    is_circling ? g_strconcat (describe_circling (), " ", trouble, NULL) : g_strdup (trouble);

  blame (attempt, kind, message);
}

static void
conclude (ClewAttempt *attempt, ClewEnding ending, const char *trouble)
{
  if (attempt->fault != NULL)
    {
      mention_misprint (attempt);
      return;
    }

  if (ending == CLEW_ENDING_FAILED)
    blame_ending (attempt, CLEW_FAULT_CRASH, trouble);
  else if (ending == CLEW_ENDING_TIMEOUT)
    blame_ending (attempt, CLEW_FAULT_TIMEOUT, trouble);
  else if (trouble != NULL)
    blame_ending (attempt, CLEW_FAULT_BAD_OUTPUT, trouble);
  else if (!attempt->has_answer)
    /* Translators: leave "path X Y X Y" and "no-path" in English. */
    blame (
      attempt, CLEW_FAULT_NO_ANSWER,
      _ (
        "The search ends without an answer. Print “path X Y X Y …” from the start to the goal, or “no-path”."));
  if (attempt->fault != NULL && attempt->fault->kind == CLEW_FAULT_NO_ANSWER)
    mention_misprint (attempt);
}

static GString *
write_input (const ClewAttempt *attempt)
{
  const ClewMaze *maze = attempt->maze;
  GString *input = g_string_new (NULL);
  g_auto (ClewGuide) guide = { 0 };
  char h[G_ASCII_DTOSTR_BUF_SIZE];

  clew_graph_append (input, maze);
  clew_guide_init (&guide, maze, CLEW_NO_CELL, &attempt->options);
  for (ClewCell cell = 0; attempt->solver->uses_heuristic && cell < clew_maze_n_cells (maze);
       cell++)
    g_string_append_printf (
      input, "guess %d %d %s\n", clew_maze_x (maze, cell), clew_maze_y (maze, cell),
      g_ascii_formatd (h, sizeof h, "%.12g",
                       clew_cost_to_number (clew_guide_estimate (&guide, cell))));
  return input;
}

gboolean
clew_attempt_run (ClewAttempt *attempt,
                  const ClewProgram *program,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GString) input = write_input (attempt);
  g_auto (ClewListener) listener = listen_to (attempt);
  g_autofree char *trouble = NULL;

  if (!clew_program_run (program, input, FALSE, &listener, &trouble, cancellable, error))
    return FALSE;
  conclude (attempt, listener.ending, trouble);
  return TRUE;
}

gboolean
clew_attempt_read_log (ClewAttempt *attempt,
                       GInputStream *log,
                       GCancellable *cancellable,
                       GError **error)
{
  g_auto (ClewListener) listener = listen_to (attempt);
  char chunk[8192];

  while (listener.ending == CLEW_ENDING_NONE)
    {
      const gssize length = g_input_stream_read (log, chunk, sizeof chunk, cancellable, error);

      if (length < 0)
        return FALSE;
      if (listener.n_bytes == 0 && length >= 2 &&
          (memcmp (chunk, "\xff\xfe", 2) == 0 || memcmp (chunk, "\xfe\xff", 2) == 0))
        {
          g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                               _ ("The log is in UTF-16. Save it as UTF-8."));
          return FALSE;
        }
      clew_listener_feed (&listener, chunk, length);
      if (length == 0)
        clew_listener_end (&listener, CLEW_ENDING_EXITED);
    }

  g_autofree char *trouble = clew_describe_excess (&listener);

  conclude (attempt, listener.ending, trouble);
  return TRUE;
}
