/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which symbol of a grid is the wall. See “Guesses” in docs/formats.md. */

#include "clew-error.h"
#include "clew-regions.h"
#include "text/clew-grid.h"

#include <glib/gi18n.h>

#define WALL_SIGNS "#%█▓■🧱"
#define FLOOR_SIGNS " .-_,·・"

#define MAX_CANDIDATES 3
#define MAX_DOORS 4

/* In a smaller grid, walls fall into a pattern by chance. */
#define MIN_SIDE_FOR_POSTS 7

/* In the place of a candidate's index. */
enum
{
  NO_WALL = -1,
  IN_DOUBT = -2,
};

/* What the grid would be like with one symbol for its wall. */
typedef struct
{
  gboolean is_enclosed;
  gboolean has_posts;       /* wall at every other tile of every other row, as generators leave */
  gboolean has_inner_posts; /* the same without the outer wall */
  gboolean joins_marks;     /* or, without two marks, the first corner and the last */
  gboolean has_marks;
  gboolean has_marks_in_rooms; /* or in the border, and none between two posts */
  double joined_share;         /* of the floor, in its largest piece */
  double floor_share;          /* of the tiles inside the border */
} Trial;

gboolean
clew_key_suggests_floor (ClewKey key)
{
  return clew_key_is_in (key, FLOOR_SIGNS);
}

static gboolean
suggests_wall (const ClewSymbol *symbol)
{
  return clew_key_is_in (symbol->key, WALL_SIGNS) || symbol->key == clew_key_of ("wall");
}

ClewMaze *
clew_grid_build (const ClewSheet *sheet)
{
  ClewMaze *maze = clew_maze_new (sheet->width, sheet->height);

  maze->start = CLEW_NO_CELL;
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (sheet->symbols[sheet->cells[cell]].role == CLEW_ROLE_WALL)
      clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_SOLID);
  clew_maze_connect_tiles (maze);
  return maze;
}

/* The first post is at @offset, @offset. */
static gboolean
has_posts (const ClewSheet *sheet, const ClewSymbol *wall, int offset)
{
  for (int y = 0; y < sheet->height; y++)
    for (int x = y % 2; x < sheet->width; x += 2)
      if ((clew_sheet_at (sheet, x, y) == wall) != (y % 2 == offset))
        return FALSE;
  return MIN (sheet->width, sheet->height) >= MIN_SIDE_FOR_POSTS;
}

static gboolean
is_room_or_door (const ClewMaze *maze, ClewCell cell)
{
  const int x = clew_maze_x (maze, cell);
  const int y = clew_maze_y (maze, cell);

  return (x % 2 == 1 && y % 2 == 1) || x == 0 || y == 0 || x == maze->width - 1 ||
         y == maze->height - 1;
}

static Trial
try_wall (ClewSheet *sheet, ClewSymbol *wall)
{
  wall->role = CLEW_ROLE_WALL;

  g_autoptr (ClewMaze) maze = clew_grid_build (sheet);
  const ClewRegions regions = clew_maze_find_regions (maze, CLEW_TERRAIN_FLOOR);
  const ClewGaps gaps = clew_gaps_of_tiles (maze);
  ClewCell marks[2] = { 0, clew_maze_n_cells (maze) - 1 };
  gboolean has_buried_mark = FALSE;
  guint n_marks = 0;

  wall->role = CLEW_ROLE_UNKNOWN;
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (sheet->symbols[sheet->cells[cell]].count == 1 &&
        &sheet->symbols[sheet->cells[cell]] != wall)
      {
        has_buried_mark |= clew_maze_sides (maze, cell) == 0;
        marks[MIN (n_marks, 1)] = cell;
        n_marks++;
      }

  /* Two openings are as good as marks. */
  if (n_marks == 0 && clew_gaps_count (&gaps) == 2 && clew_gaps_count_cells (&gaps) == 2)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      for (int i = 0; i < gaps.sides[side].n_openings; i++)
        marks[n_marks++] = i == 0 ? gaps.sides[side].first : gaps.sides[side].last;

  const int n_doors = clew_gaps_count_cells (&gaps);

  return (Trial){
    .is_enclosed =
      n_doors <= MAX_DOORS && 4 * n_doors <= maze->width + maze->height + 2 && !has_buried_mark,
    .has_posts = has_posts (sheet, wall, 0),
    .has_inner_posts = has_posts (sheet, wall, 1),
    .joins_marks = n_marks != 1 && clew_maze_joins (maze, marks[0], marks[1]),
    .has_marks = n_marks >= 2,
    .has_marks_in_rooms =
      n_marks == 2 && is_room_or_door (maze, marks[0]) && is_room_or_door (maze, marks[1]),
    .joined_share = (double) regions.largest.size / MAX (regions.n_cells, 1),
    .floor_share = (double) regions.n_cells / MAX ((maze->width - 2) * (maze->height - 2), 1),
  };
}

static gboolean
is_walled_maze (const Trial *trial)
{
  if (!trial->is_enclosed || trial->floor_share < 0.35)
    return FALSE;
  if (trial->has_marks && trial->joins_marks)
    return trial->joined_share >= 0.5;
  return trial->has_posts ? trial->joined_share >= 0.3
                          : !trial->has_marks && trial->joined_share >= 0.75;
}

/* Without an outer wall, floor is what hangs together, and walls are what lies in pieces. */
static gboolean
is_plainly_better (const Trial *trial, const Trial *other)
{
  if (!trial->joins_marks ||
      (other->is_enclosed && other->joined_share >= 0.5 && other->floor_share >= 0.35))
    return FALSE;
  if (other->joins_marks)
    return trial->joined_share >= 0.95 && other->joined_share <= 0.6;
  return trial->joined_share >= 0.75 && trial->joined_share >= other->joined_share;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  const guint first = (*(ClewSymbol *const *) a)->count;
  const guint second = (*(ClewSymbol *const *) b)->count;

  return (first < second) - (first > second);
}

/* The most common symbols that could be walls, the commonest first. */
static guint
find_candidates (ClewSheet *sheet, gboolean with_floors, ClewSymbol **candidates)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (guint i = CLEW_SYMBOL_BLANK + 1; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > 1 && !clew_key_is_in (sheet->symbols[i].key, "sg") &&
        (with_floors || !clew_key_suggests_floor (sheet->symbols[i].key)))
      g_ptr_array_add (found, &sheet->symbols[i]);
  g_ptr_array_sort (found, compare_counts);
  for (guint i = 0; i < MAX_CANDIDATES; i++)
    candidates[i] = i < found->len ? found->pdata[i] : &sheet->symbols[CLEW_SYMBOL_BLANK];
  return MIN (found->len, MAX_CANDIDATES);
}

static gboolean
cast_hinted (ClewSheet *sheet, GStrv walls, GError **error)
{
  for (; *walls != NULL; walls++)
    {
      ClewSymbol *symbol = clew_sheet_find (sheet, clew_key_of (*walls));

      if (symbol == NULL)
        {
          g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                       _ ("The wall was given as “%s”, which is not in the maze."), *walls);
          return FALSE;
        }
      symbol->role = CLEW_ROLE_WALL;
    }
  return TRUE;
}

static ClewSymbol *
find_usual_wall (ClewSheet *sheet)
{
  ClewSymbol *wall = NULL;

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (suggests_wall (&sheet->symbols[i]) &&
        sheet->symbols[i].count > (wall != NULL ? wall->count : 0))
      wall = &sheet->symbols[i];
  return wall;
}

/* A generator's posts outweigh what a symbol usually means. A margin of floor around a maze
 * makes the same pattern, and only the places of the marks tell the two apart. */
static ClewSymbol *
find_unusual_wall (ClewSheet *sheet)
{
  ClewSymbol *corner = &sheet->symbols[sheet->cells[0]];

  if (sheet->cells[0] == CLEW_SYMBOL_BLANK || suggests_wall (corner) ||
      !has_posts (sheet, corner, 0))
    return NULL;

  const Trial trial = try_wall (sheet, corner);

  return trial.is_enclosed && trial.has_marks_in_rooms && trial.joins_marks ? corner : NULL;
}

/* Whether the posts, from @left, @top, are all blank, and the rooms between them never are. */
static gboolean
has_blank_posts (const ClewSheet *sheet, int left, int top)
{
  for (int y = 0; y < sheet->height; y++)
    for (int x = (y + top + left) % 2; x < sheet->width; x += 2)
      if ((clew_sheet_at (sheet, x, y)->key == CLEW_KEY_BLANK) != (y % 2 == top))
        return FALSE;
  return MIN (sheet->width, sheet->height) >= MIN_SIDE_FOR_POSTS - 2;
}

/* Where only the passages are drawn, the outer wall cannot be seen. The marks are then part of a
 * drawing that is all one piece, which walls with so many openings never are. */
static ClewSymbol *
find_blank_wall (ClewSheet *sheet)
{
  ClewSymbol *blank = &sheet->symbols[CLEW_SYMBOL_BLANK];
  ClewSymbol *candidates[MAX_CANDIDATES];
  gboolean has_pattern = FALSE;

  for (int shift = 0; shift < 4; shift++)
    has_pattern |= has_blank_posts (sheet, shift % 2, shift / 2);
  if (!has_pattern || find_candidates (sheet, TRUE, candidates) == 0)
    return NULL;

  const Trial trial = try_wall (sheet, blank);

  return trial.has_marks && trial.joined_share == 1 && !try_wall (sheet, candidates[0]).is_enclosed
           ? blank
           : NULL;
}

static gboolean
cast_guessed (ClewSymbol *wall, ClewSource *source)
{
  if (wall != NULL)
    {
      wall->role = CLEW_ROLE_WALL;
      clew_tell (source->guesses, _ ("Clew took “%s” for the wall."), wall->name);
    }
  return wall != NULL;
}

static gboolean
has_usual_floor (const ClewSheet *sheet)
{
  guint count = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    count += clew_key_suggests_floor (sheet->symbols[i].key) ? sheet->symbols[i].count : 0;
  return 10 * (guint64) count >= (guint64) sheet->width * sheet->height;
}

/* An index into the @candidates, or IN_DOUBT. */
static int
judge_by_shape (ClewSheet *sheet, ClewSymbol **candidates, int n_candidates)
{
  const gboolean floor_is_known =
    has_usual_floor (sheet) && !clew_key_suggests_floor (candidates[0]->key);
  Trial trials[MAX_CANDIDATES];

  for (int i = 0; i < n_candidates; i++)
    {
      trials[i] = try_wall (sheet, candidates[i]);
      if (is_walled_maze (&trials[i]))
        return i;
    }
  for (int i = 0; i < n_candidates; i++)
    if (trials[i].has_inner_posts && trials[i].joined_share >= 0.95)
      return i;

  /* A third symbol is a route, which is the rarest. */
  for (int i = 0; i < 2 && n_candidates >= 2 && !floor_is_known; i++)
    if (is_plainly_better (&trials[i], &trials[!i]))
      return i;
  return IN_DOUBT;
}

/* Where all symbols suggest floor, as “-” and “.” do. */
static int
choose_among_floors (ClewSheet *sheet, ClewSymbol **candidates)
{
  const int n_candidates = find_candidates (sheet, TRUE, candidates);

  if (n_candidates + (sheet->symbols[CLEW_SYMBOL_BLANK].count > 0) < 2)
    return NO_WALL;

  const int judged = judge_by_shape (sheet, candidates, n_candidates);

  if (judged != IN_DOUBT || n_candidates > 1)
    return judged;
  return candidates[0]->key == '.' ? NO_WALL : 0;
}

static int
choose (ClewSheet *sheet, ClewSymbol **candidates, int n_candidates)
{
  const gboolean has_floor = has_usual_floor (sheet);

  if (n_candidates == 0)
    return choose_among_floors (sheet, candidates);
  /* One symbol alone is an open field, unless it is a wall around little more than the marks. */
  if (n_candidates == 1)
    return has_floor || try_wall (sheet, candidates[0]).is_enclosed ? 0 : NO_WALL;

  const int judged = judge_by_shape (sheet, candidates, n_candidates);

  for (int i = 0; i < n_candidates && judged == IN_DOUBT && has_floor; i++)
    if (!clew_key_is_in (candidates[i]->key, "*.+o"))
      return i;
  return judged;
}

static gboolean
settle_doubt (ClewSymbol **candidates, ClewSource *source, GError **error)
{
  const gboolean second = candidates[1]->key == '1' || candidates[0]->key == '0';

  if (!source->hints.may_guess)
    {
      g_set_error (
        error, CLEW_ERROR, CLEW_ERROR_INVALID,
        /* Translators: leave --wall as it is. */
        _ ("If this is a maze, either “%s” or “%s” could be its wall. Say which with --wall."),
        candidates[second]->name, candidates[!second]->name);
      return FALSE;
    }
  candidates[second]->role = CLEW_ROLE_WALL;
  clew_tell (source->guesses, _ ("Either “%s” or “%s” could be the wall. Clew took the first."),
             candidates[second]->name, candidates[!second]->name);
  return TRUE;
}

gboolean
clew_grid_cast_walls (ClewSheet *sheet, ClewSource *source, GError **error)
{
  if (source->hints.walls != NULL)
    return cast_hinted (sheet, source->hints.walls, error);
  if (cast_guessed (find_unusual_wall (sheet), source) ||
      cast_guessed (find_blank_wall (sheet), source))
    return TRUE;

  ClewSymbol *candidates[MAX_CANDIDATES];
  const gboolean has_floor = has_usual_floor (sheet);
  const guint n_candidates = find_candidates (sheet, FALSE, candidates);
  ClewSymbol *wall = find_usual_wall (sheet);

  /* A route may be drawn with what is usually a wall. */
  if (wall != NULL && n_candidates > 2U - has_floor && candidates[0] != wall &&
      try_wall (sheet, candidates[0]).is_enclosed)
    wall = NULL;
  if (wall != NULL)
    {
      wall->role = CLEW_ROLE_WALL;
      return TRUE;
    }

  const int chosen = choose (sheet, candidates, n_candidates);

  if (chosen == IN_DOUBT)
    return settle_doubt (candidates, source, error);
  if (chosen != NO_WALL)
    cast_guessed (candidates[chosen], source);
  return TRUE;
}
