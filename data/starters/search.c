/* A search for Clew to check. Write search(), and then run:
 *
 *   cc search.c -o search && clew-cli grade --as bfs -- ./search
 */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_MOVES 8

/* A cell is known by its number: y * width + x, from 0 at the top left. */
typedef struct
{
  bool is_goal;
  double guess; /* h, for astar and greedy */
  int n_moves;
  int neighbours[MAX_MOVES];
  double costs[MAX_MOVES];
} Cell;

static int width;
static int n_cells;
static int start;
static Cell *cells;

/* Call this on each cell as you take it from your stack, queue or heap. */
static void
visit (int cell)
{
  printf ("visit %d %d\n", cell % width, cell / width);
  fflush (stdout);
}

/* Fills @path with every cell from the start to a goal, and returns how many: 0 if there is no
 * path. Anything else that you print is yours, and is not marked. */
static int
search (int *path)
{
  visit (start);
  path[0] = start;
  return cells[start].is_goal ? 1 : 0;
}

/* "clew-cli convert" gives no guesses on squares, so these are the Manhattan distances. */
static void
make_guesses (void)
{
  for (int cell = 0; cell < n_cells; cell++)
    cells[cell].guess = n_cells;
  for (int goal = 0; goal < n_cells; goal++)
    for (int cell = 0; cells[goal].is_goal && cell < n_cells; cell++)
      {
        const int distance = abs (cell % width - goal % width) + abs (cell / width - goal / width);

        if (distance < cells[cell].guess)
          cells[cell].guess = distance;
      }
}

static void
read_maze (void)
{
  bool has_guesses = false;
  char line[256];
  int x, y, to_x, to_y;
  double number;

  if (scanf ("maze %d %d", &width, &y) != 2)
    exit (EXIT_FAILURE);
  n_cells = width * y;
  cells = calloc (n_cells, sizeof (Cell));

  while (fgets (line, sizeof line, stdin) != NULL)
    if (sscanf (line, "start %d %d", &x, &y) == 2)
      start = y * width + x;
    else if (sscanf (line, "goal %d %d", &x, &y) == 2)
      cells[y * width + x].is_goal = true;
    else if (sscanf (line, "guess %d %d %lf", &x, &y, &number) == 3)
      {
        cells[y * width + x].guess = number;
        has_guesses = true;
      }
    else if (sscanf (line, "move %d %d %d %d %lf", &x, &y, &to_x, &to_y, &number) == 5)
      {
        Cell *from = &cells[y * width + x];

        from->neighbours[from->n_moves] = to_y * width + to_x;
        from->costs[from->n_moves++] = number;
      }
  if (!has_guesses)
    make_guesses ();
}

int
main (void)
{
  read_maze ();

  int *path = calloc (n_cells, sizeof (int));
  const int length = search (path);

  printf (length > 0 ? "path" : "no-path");
  for (int i = 0; i < length; i++)
    printf (" %d %d", path[i] % width, path[i] / width);
  printf ("\n");
  free (path);
  free (cells);
  return EXIT_SUCCESS;
}
