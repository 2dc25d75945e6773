/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-micromouse.h"

#include "clew-error.h"
#include <glib/gi18n.h>

#define SCORE_WITHOUT_GOAL 2000
#define SHARE_OF_TOTALS 0.1
#define RESET_PENALTY 15

/* Moves, turns and crashes. */
#define MIN_MOVE_LIMIT 10000
#define MOVES_A_CELL 100

#define MAX_LINE_BYTES 65000
#define MAX_OUTPUT_BYTES 500000000
#define MAX_UNREAD_BYTES 1000000

#define MAX_WORDS 4
#define N_HEADINGS 8

/* Clockwise from north, with y upwards. */
static const int STEP_X[N_HEADINGS] = { 0, 1, 1, 1, 0, -1, -1, -1 };
static const int STEP_Y[N_HEADINGS] = { 1, 1, 0, -1, -1, -1, 0, 1 };

static const char SIDE_LETTERS[] = "nesw";

typedef struct
{
  const char *name;
  int eighths; /* clockwise */
} Bearing;

static const Bearing SENSORS[] = {
  { "wallFront", 0 },     { "wallFrontRight", 1 }, { "wallRight", 2 },
  { "wallBackRight", 3 }, { "wallBack", 4 },       { "wallBackLeft", 5 },
  { "wallLeft", 6 },      { "wallFrontLeft", 7 },  { NULL },
};

static const Bearing TURNS[] = {
  { "turnRight45", 1 },
  { "turnRight", 2 },
  { "turnRight90", 2 },
  { "turnLeft", 6 },
  { "turnLeft90", 6 },
  { "turnLeft45", 7 },
  { NULL },
};

typedef struct
{
  const char *line;
  const char *words[MAX_WORDS];
  guint n_words; /* it may be more than are kept */
} Command;

ClewMaze *
clew_micromouse_arrange (const ClewMazeFile *opened)
{
  ClewMaze *maze = clew_maze_copy (opened->maze);

  if (opened->chosen & CLEW_END_START)
    maze->start = clew_maze_cell (maze, 0, maze->height - 1);
  if (opened->chosen & CLEW_END_GOAL)
    {
      clew_maze_clear_goals (maze);
      for (int y = (maze->height - 1) / 2; y <= maze->height / 2; y++)
        for (int x = (maze->width - 1) / 2; x <= maze->width / 2; x++)
          clew_maze_add_goal (maze, clew_maze_cell (maze, x, y));
    }
  return maze;
}

/* Counting from the bottom left. CLEW_NO_CELL outside the maze. */
static ClewCell
cell_at (const ClewMaze *maze, int x, int y)
{
  if (x < 0 || y < 0 || x >= maze->width || y >= maze->height)
    return CLEW_NO_CELL;
  return clew_maze_cell (maze, x, maze->height - 1 - y);
}

/* A point on a side belongs to the cell north or east of it. */
static ClewCell
cell_under (const ClewMicromouse *mouse)
{
  return cell_at (mouse->maze, mouse->pose.x / 2, mouse->pose.y / 2);
}

static void
go_to_start (ClewMicromouse *mouse)
{
  const ClewMaze *maze = mouse->maze;

  mouse->pose = (ClewMousePose){ 2 * clew_maze_x (maze, maze->start) + 1,
                                 2 * (maze->height - clew_maze_y (maze, maze->start)) - 1 };
  mouse->cell = maze->start;
  mouse->is_running = FALSE;
}

ClewMicromouse *
clew_micromouse_new (ClewMaze *maze, gboolean is_filmed)
{
  ClewMicromouse *mouse = g_new0 (ClewMicromouse, 1);

  mouse->maze = clew_maze_ref (maze);
  mouse->reached_goal = clew_maze_is_goal (maze, maze->start);
  mouse->wrong_wall.cell = CLEW_NO_CELL;
  go_to_start (mouse);
  mouse->film = is_filmed ? clew_mouse_film_new (maze, mouse->pose) : NULL;
  return mouse;
}

void
clew_micromouse_free (ClewMicromouse *mouse)
{
  g_clear_pointer (&mouse->film, clew_mouse_film_free);
  clew_maze_unref (mouse->maze);
  g_free (mouse->trouble);
  g_free (mouse);
}

/* Whether the mouse can stand here: at the centre of a cell or on an open side, and never on a
 * post. */
static gboolean
is_free (const ClewMaze *maze, int x, int y)
{
  const ClewCell cell = cell_at (maze, x / 2, y / 2);

  if (cell == CLEW_NO_CELL || (x % 2 == 0 && y % 2 == 0))
    return FALSE;
  return (x % 2 == 1 && y % 2 == 1) ||
         clew_maze_is_open (maze, cell, x % 2 == 0 ? CLEW_WEST : CLEW_SOUTH);
}

/* In half steps, up to @limit. */
static gint64
measure_room (const ClewMicromouse *mouse, int eighths, gint64 limit)
{
  const int heading = (mouse->pose.heading + eighths) % N_HEADINGS;
  int room = 0;

  while (room < limit && is_free (mouse->maze, mouse->pose.x + (room + 1) * STEP_X[heading],
                                  mouse->pose.y + (room + 1) * STEP_Y[heading]))
    room++;
  return room;
}

static void
add_to (ClewMouseTally *tally, ClewMouseTally more)
{
  tally->distance += more.distance;
  tally->effective_distance += more.effective_distance;
  tally->turns += more.turns;
}

static void
count (ClewMicromouse *mouse, ClewMouseTally more)
{
  add_to (&mouse->total, more);
  if (mouse->is_running)
    add_to (&mouse->run, more);
}

static double
effort_of (ClewMouseTally tally)
{
  return tally.turns + tally.effective_distance;
}

static void
note_arrival (ClewMicromouse *mouse, ClewCell cell)
{
  if (!mouse->reached_goal && clew_maze_is_goal (mouse->maze, cell))
    {
      mouse->reached_goal = TRUE;
      mouse->cells_to_goal = mouse->cells + (cell != mouse->cell);
    }
}

static void
come_to_rest (ClewMicromouse *mouse)
{
  const ClewCell cell = cell_under (mouse);
  const gboolean is_goal = clew_maze_is_goal (mouse->maze, cell);

  note_arrival (mouse, cell);
  if (is_goal && (!mouse->has_best || effort_of (mouse->run) < effort_of (mouse->best)))
    mouse->best = mouse->run;
  mouse->has_best |= is_goal;
  if (is_goal || cell == mouse->maze->start)
    mouse->is_running = FALSE;
}

static void
take_half_step (ClewMicromouse *mouse)
{
  const ClewMousePose from = mouse->pose;

  mouse->pose.x += STEP_X[from.heading];
  mouse->pose.y += STEP_Y[from.heading];

  const ClewCell cell =
    cell_at (mouse->maze, (from.x + mouse->pose.x) / 4, (from.y + mouse->pose.y) / 4);

  mouse->cells += cell != mouse->cell;
  mouse->cell = cell;
  note_arrival (mouse, cell);
}

static gboolean
move (ClewMicromouse *mouse, gint64 half_steps)
{
  const gint64 room = measure_room (mouse, 0, half_steps);
  const double distance = (double) half_steps;

  if (room == 0)
    return FALSE;

  if (cell_under (mouse) == mouse->maze->start)
    {
      mouse->run = (ClewMouseTally){ 0 };
      mouse->is_running = TRUE;
      count (mouse, (ClewMouseTally){ .effective_distance = mouse->penalty });
      mouse->penalty = 0;
    }
  count (mouse, (ClewMouseTally){ distance, distance > 2 ? distance / 2 + 1 : distance });
  for (gint64 i = 0; i < room; i++)
    take_half_step (mouse);
  come_to_rest (mouse);
  return room == half_steps;
}

static const char *
end_move (ClewMicromouse *mouse, gboolean succeeded)
{
  mouse->n_moves++;
  mouse->crashes += !succeeded;
  if (mouse->film != NULL)
    clew_mouse_film_add_move (mouse->film, mouse->pose, !succeeded);
  return succeeded ? "ack" : "crash";
}

double
clew_micromouse_get_score (const ClewMicromouse *mouse)
{
  return mouse->has_best ? effort_of (mouse->best) + SHARE_OF_TOTALS * effort_of (mouse->total)
                         : SCORE_WITHOUT_GOAL;
}

static gboolean
find_stat (const ClewMicromouse *mouse, const char *name, double *value)
{
  const ClewMouseTally best = mouse->has_best ? mouse->best : (ClewMouseTally){ -1, -1, -1 };
  const struct
  {
    const char *name;
    double value;
  } stats[] = {
    { "total-distance", mouse->total.distance },
    { "total-effective-distance", mouse->total.effective_distance },
    { "total-turns", mouse->total.turns },
    { "current-run-distance", mouse->run.distance },
    { "current-run-effective-distance", mouse->run.effective_distance },
    { "current-run-turns", mouse->run.turns },
    { "best-run-distance", best.distance },
    { "best-run-effective-distance", best.effective_distance },
    { "best-run-turns", best.turns },
    { "score", clew_micromouse_get_score (mouse) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (stats); i++)
    if (g_str_equal (stats[i].name, name))
      {
        *value = stats[i].value;
        return TRUE;
      }
  return FALSE;
}

static gboolean
is (const Command *command, const char *name, guint n_words)
{
  return command->n_words == n_words && g_str_equal (command->words[0], name);
}

static const Bearing *
find_bearing (const Bearing *bearings, const char *name)
{
  while (bearings->name != NULL && !g_str_equal (bearings->name, name))
    bearings++;
  return bearings->name != NULL ? bearings : NULL;
}

static gint64
read_number (const char *word, gint64 otherwise)
{
  gint64 number;

  return g_ascii_string_to_signed (word, 10, G_MININT, G_MAXINT, &number, NULL) ? number
                                                                                : otherwise;
}

/* The reply to a command that moves or senses, or NULL if it is none. */
static const char *
act (ClewMicromouse *mouse, const Command *command)
{
  const gint64 amount = command->n_words == 2 ? read_number (command->words[1], 0) : 1;
  const Bearing *sensor = find_bearing (SENSORS, command->words[0]);
  const Bearing *turn = find_bearing (TURNS, command->words[0]);

  if (sensor != NULL)
    return measure_room (mouse, sensor->eighths, MAX (amount, 1)) < MAX (amount, 1) ? "true"
                                                                                    : "false";
  if (g_str_equal (command->words[0], "moveForward"))
    return end_move (mouse, move (mouse, 2 * amount));
  if (g_str_equal (command->words[0], "moveForwardHalf"))
    return end_move (mouse, move (mouse, amount));
  if (turn != NULL && command->n_words == 1)
    {
      mouse->pose.heading = (mouse->pose.heading + turn->eighths) % N_HEADINGS;
      count (mouse, (ClewMouseTally){ .turns = 1 });
      come_to_rest (mouse);
      return end_move (mouse, TRUE);
    }
  if (is (command, "ackReset", 1))
    {
      go_to_start (mouse);
      mouse->penalty = RESET_PENALTY;
      return end_move (mouse, TRUE);
    }
  return is (command, "wasReset", 1) ? "false" : NULL;
}

static void
reply (ClewMicromouse *mouse, const Command *command, GString *replies)
{
  const char *answer = act (mouse, command);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double stat;

  if (is (command, "mazeWidth", 1))
    g_string_append_printf (replies, "%d\n", mouse->maze->width);
  else if (is (command, "mazeHeight", 1))
    g_string_append_printf (replies, "%d\n", mouse->maze->height);
  else if (is (command, "getStat", 2) && find_stat (mouse, command->words[1], &stat))
    g_string_append_printf (replies, "%s\n", g_ascii_formatd (digits, sizeof digits, "%g", stat));
  else if (answer != NULL)
    g_string_append_printf (replies, "%s\n", answer);
}

static void
note_wall (ClewMicromouse *mouse, ClewCell cell, const char *letter, gboolean stands)
{
  const char *found = letter[1] == '\0' ? strchr (SIDE_LETTERS, letter[0]) : NULL;

  if (found == NULL)
    return;

  const ClewDirection side = found - SIDE_LETTERS;

  if (stands && mouse->wrong_wall.cell == CLEW_NO_CELL &&
      clew_maze_is_open (mouse->maze, cell, side))
    mouse->wrong_wall = (ClewWrongWall){ cell, side, mouse->n_moves };
  if (mouse->film != NULL)
    clew_mouse_film_set_wall (mouse->film, cell, side, stands);
}

/* It may have spaces in it. */
static const char *
find_text (const char *line)
{
  for (guint word = 0; word < 3; word++)
    {
      line += strspn (line, " ");
      line += strcspn (line, " ");
    }
  return line + (*line == ' ');
}

static void
draw (ClewMicromouse *mouse, const Command *command)
{
  const ClewCell cell = command->n_words >= 3
                          ? cell_at (mouse->maze, (int) read_number (command->words[1], -1),
                                     (int) read_number (command->words[2], -1))
                          : CLEW_NO_CELL;
  ClewMouseFilm *film = mouse->film;

  if (cell != CLEW_NO_CELL && (is (command, "setWall", 4) || is (command, "clearWall", 4)))
    note_wall (mouse, cell, command->words[3], is (command, "setWall", 4));
  if (film == NULL)
    return;

  if (is (command, "clearAllColor", 1))
    clew_mouse_film_set_colour (film, CLEW_NO_CELL, '\0');
  else if (is (command, "clearAllText", 1))
    clew_mouse_film_set_text (film, CLEW_NO_CELL, "");
  if (cell == CLEW_NO_CELL)
    return;

  if (is (command, "setColor", 4) && command->words[3][1] == '\0' &&
      strchr (CLEW_MOUSE_COLOURS, command->words[3][0]) != NULL)
    clew_mouse_film_set_colour (film, cell, command->words[3][0]);
  else if (is (command, "clearColor", 3))
    clew_mouse_film_set_colour (film, cell, '\0');
  else if (g_str_equal (command->words[0], "setText") || is (command, "clearText", 3))
    clew_mouse_film_set_text (film, cell, find_text (command->line));
}

static guint
get_move_limit (const ClewMicromouse *mouse)
{
  return MAX (MIN_MOVE_LIMIT,
              MIN ((guint64) MOVES_A_CELL * clew_maze_n_cells (mouse->maze), G_MAXUINT));
}

gboolean
clew_micromouse_obey (ClewMicromouse *mouse, const char *line, GString *replies)
{
  g_auto (GStrv) parts = g_strsplit (line, " ", -1);
  Command command = { line };

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0' && command.n_words++ < MAX_WORDS)
      command.words[command.n_words - 1] = *part;

  if (command.n_words == 1 || command.n_words == 2)
    reply (mouse, &command, replies);
  if (command.n_words > 0)
    draw (mouse, &command);
  return mouse->n_moves < get_move_limit (mouse) && replies->len <= MAX_UNREAD_BYTES &&
         (mouse->film == NULL || !clew_mouse_film_is_full (mouse->film));
}

static gboolean
take_line (const char *line, gpointer data)
{
  ClewMicromouse *mouse = data;

  return clew_micromouse_obey (mouse, line, mouse->replies);
}

gboolean
clew_micromouse_run (ClewMicromouse *mouse,
                     const ClewProgram *program,
                     GCancellable *cancellable,
                     GError **error)
{
  static const ClewMouseOutcome OUTCOMES[] = {
    [CLEW_ENDING_EXITED] = CLEW_MOUSE_EXITED, [CLEW_ENDING_FAILED] = CLEW_MOUSE_FAILED,
    [CLEW_ENDING_STOPPED] = CLEW_MOUSE_FLOOD, [CLEW_ENDING_TIMEOUT] = CLEW_MOUSE_TIMEOUT,
    [CLEW_ENDING_FLOOD] = CLEW_MOUSE_FLOOD,   [CLEW_ENDING_LONG_LINE] = CLEW_MOUSE_FLOOD,
  };
  g_autoptr (GString) replies = g_string_new (NULL);
  g_auto (ClewListener) listener = { take_line, mouse, MAX_LINE_BYTES, MAX_OUTPUT_BYTES };

  mouse->replies = replies;

  const gboolean ran =
    clew_program_run (program, replies, TRUE, &listener, &mouse->trouble, cancellable, error);

  mouse->replies = NULL;
  mouse->outcome = OUTCOMES[listener.ending];
  if (!ran || listener.ending != CLEW_ENDING_STOPPED)
    return ran;

  if (mouse->n_moves >= get_move_limit (mouse))
    {
      mouse->outcome = CLEW_MOUSE_MOVE_LIMIT;
      mouse->trouble =
        g_strdup_printf (_ ("The mouse was stopped after %'u moves and turns."), mouse->n_moves);
    }
  else
    {
      mouse->trouble = g_strdup (replies->len > MAX_UNREAD_BYTES
                                   ? _ ("The mouse does not read the replies to its commands.")
                                   : _ ("The mouse drew more than Clew can keep."));
    }
  return TRUE;
}

const char *
clew_mouse_outcome_get_id (ClewMouseOutcome outcome)
{
  static const char *const IDS[] = { "exited", "failed", "timeout", "move-limit", "flood" };

  return IDS[outcome];
}

char *
clew_micromouse_tell_wrong_wall (const ClewMicromouse *mouse)
{
  const ClewWrongWall *wall = &mouse->wrong_wall;

  if (wall->cell == CLEW_NO_CELL)
    return NULL;
  /* Translators: leave the command in English. */
  return g_strdup_printf (
    _ ("At step %u the mouse says “setWall %d %d %c”, but there is no wall there."), wall->step,
    clew_maze_x (mouse->maze, wall->cell),
    mouse->maze->height - 1 - clew_maze_y (mouse->maze, wall->cell), SIDE_LETTERS[wall->side]);
}

gboolean
clew_micromouse_check_maze (const ClewMaze *maze, GError **error)
{
  if (clew_maze_is_square (maze))
    return TRUE;

  g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                       _ ("A micromouse needs a maze of squares."));
  return FALSE;
}
