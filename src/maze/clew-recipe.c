/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-recipe.h"

#include "clew-error.h"

#include <glib/gi18n.h>
#include <math.h>

const ClewPreset clew_presets[CLEW_SIZE_CUSTOM] = {
  [CLEW_SIZE_SMALL] = { "small", NC_ ("maze size", "Small"), 15, 66 },
  [CLEW_SIZE_MEDIUM] = { "medium", NC_ ("maze size", "Medium"), 25, 162 },
  [CLEW_SIZE_LARGE] = { "large", NC_ ("maze size", "Large"), 40, 362 },
  [CLEW_SIZE_HUGE] = { "huge", NC_ ("maze size", "Huge"), 100, 1772 },
};

const ClewEnergyLevelInfo clew_energy_levels[CLEW_N_ENERGY_LEVELS] = {
  [CLEW_ENERGY_OFF] = { "off", NC_ ("energy level", "Off") },
  [CLEW_ENERGY_RELAXED] = { "relaxed", NC_ ("energy level", "Relaxed") },
  [CLEW_ENERGY_NORMAL] = { "normal", NC_ ("energy level", "Normal") },
  [CLEW_ENERGY_TIGHT] = { "tight", NC_ ("energy level", "Tight") },
};

ClewRecipe
clew_recipe_for_preset (ClewSize size, guint32 seed)
{
  const int side = clew_presets[size].side;

  return (ClewRecipe){ .width = side, .height = side, .seed = seed };
}

ClewSize
clew_size_from_sides (int width, int height)
{
  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    if (width == clew_presets[size].side && height == width)
      return size;
  return CLEW_SIZE_CUSTOM;
}

ClewEnergyLevel
clew_energy_level_from_id (const char *id)
{
  for (ClewEnergyLevel level = 0; level < CLEW_N_ENERGY_LEVELS; level++)
    if (g_str_equal (clew_energy_levels[level].id, id))
      return level;
  return CLEW_ENERGY_OFF;
}

gboolean
clew_recipe_is_plain (const ClewRecipe *recipe)
{
  return recipe->shape == CLEW_SHAPE_SQUARE && recipe->mask.id == CLEW_MASK_NONE;
}

static int
count_lines (double length, double pitch, int least)
{
  return (int) CLAMP (round (length / pitch), least, CLEW_RECIPE_MAX_SIDE);
}

void
clew_recipe_resize (ClewRecipe *recipe, int side)
{
  const ClewMask *mask = &recipe->mask;
  const ClewPoint pitch = clew_shapes[recipe->shape]->pitch;
  const double aspect = mask->id >= CLEW_N_BUILT_IN_MASKS ? (double) mask->width / mask->height : 1;
  const int least = mask->id == CLEW_MASK_NONE ? CLEW_RECIPE_MIN_SIDE : CLEW_MASK_MIN_SIDE;
  /* About half of a masked grid is left. */
  const double area = side * side * (mask->id == CLEW_MASK_NONE ? 1 : 1.8);
  const double height = MAX (sqrt (area * (pitch.x > 0 ? pitch.x * pitch.y : 1) / aspect),
                             (2 * mask->least_rows + 1) * MAX (1, pitch.y));

  if (recipe->shape == CLEW_SHAPE_CIRCLE)
    {
      recipe->width = recipe->height = count_lines (
        mask->id == CLEW_MASK_NONE ? height * 1.15 : hypot (height, height * aspect), 2, least);
      return;
    }
  recipe->width = count_lines (height * aspect, pitch.x, least);
  recipe->height = count_lines (height, pitch.y, least);
}

static gboolean
check_generator (const ClewRecipe *recipe, GError **error)
{
  const ClewGenerator *generator = &clew_generators[recipe->generator];

  if (recipe->loop_percent == CLEW_EMPTY_GRID ||
      clew_generator_suits (generator, recipe->shape, recipe->mask.id != CLEW_MASK_NONE))
    return TRUE;

  g_set_error (
    error, CLEW_ERROR, CLEW_ERROR_INVALID,
    generator->needs_rectangle
      /* Translators: %s is the name of an algorithm. */
      ? _ (
          "%s works by rows and columns, so it needs a whole rectangle of squares. Backtracker and "
          "Kruskal make every shape.")
      /* Translators: %s is the name of an algorithm. */
      : _ ("%s digs no tunnels. Backtracker, Kruskal and Growing Tree make a weave."),
    _ (generator->name));
  return FALSE;
}

static gboolean
check_dots (const ClewRecipe *recipe, char **note, GError **error)
{
  g_autoptr (ClewMaze) maze = clew_maze_new_shaped (recipe->shape, recipe->width, recipe->height);
  const double growth = recipe->mask.least_rows / clew_mask_count_rows (&recipe->mask, maze);

  if (growth > 1)
    {
      ClewRecipe larger = *recipe;

      clew_recipe_resize (&larger, CLEW_RECIPE_MIN_SIDE);

      g_autofree char *size = recipe->shape == CLEW_SHAPE_CIRCLE
                                ? g_strdup_printf ("%d", larger.height)
                                : g_strdup_printf ("%dx%d", larger.width, larger.height);

      g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                   _ ("The maze is too small for the word to be read. A size of %s is enough."),
                   size);
      return FALSE;
    }

  const guint n_pieces = clew_mask_apply (&recipe->mask, maze);

  if (clew_maze_count_floor (maze) < CLEW_MASK_MIN_CELLS)
    {
      g_set_error (
        error, CLEW_ERROR, CLEW_ERROR_INVALID,
        _ ("The outline leaves too little: a maze needs at least %d cells. Choose a larger "
           "size, or a bolder outline."),
        CLEW_MASK_MIN_CELLS);
      return FALSE;
    }
  if (note != NULL && n_pieces > 1)
    *note = g_strdup_printf (ngettext ("Clew joined the outline’s %u piece by short passages.",
                                       "Clew joined the outline’s %u pieces by short passages.",
                                       n_pieces),
                             n_pieces);
  return TRUE;
}

gboolean
clew_recipe_check (const ClewRecipe *recipe, char **note, GError **error)
{
  if (note != NULL)
    *note = NULL;
  if (!check_generator (recipe, error))
    return FALSE;
  if (recipe->mask.id >= CLEW_N_BUILT_IN_MASKS)
    return check_dots (recipe, note, error);
  if (recipe->mask.id == CLEW_MASK_NONE ||
      MIN (recipe->width, recipe->height) >= CLEW_MASK_MIN_SIDE)
    return TRUE;

  g_set_error (
    error, CLEW_ERROR, CLEW_ERROR_INVALID,
    _ ("The outline leaves too little at this size. It needs at least %d cells a side, or "
       "as many rings."),
    CLEW_MASK_MIN_SIDE);
  return FALSE;
}

/* The floor cell that lies furthest along @way. */
static ClewCell
find_furthest (const ClewMaze *maze, ClewPoint way)
{
  ClewCell best = 0;
  double most = -INFINITY;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (!clew_maze_is_solid (maze, cell) &&
        clew_point_dot (clew_cell_centre (maze, cell), way) > most)
      {
        most = clew_point_dot (clew_cell_centre (maze, cell), way);
        best = cell;
      }
  return best;
}

static void
place_ends (ClewMaze *maze)
{
  /* Not quite the diagonal, so that no two cells tie. */
  const ClewPoint way = { 1, 0.8371 };

  if (maze->is_cut_out)
    {
      maze->start = find_furthest (maze, (ClewPoint){ -way.x, -way.y });
      clew_maze_add_goal (maze, find_furthest (maze, way));
    }
  else if (maze->shape == CLEW_SHAPE_CIRCLE)
    {
      maze->start = clew_maze_cell (maze, 0, maze->height - 1);
      clew_maze_add_goal (maze, 0);
    }
  else
    {
      clew_maze_add_goal (maze, clew_maze_n_cells (maze) - 1);
    }
}

ClewMaze *
clew_recipe_new_blank (const ClewRecipe *recipe)
{
  ClewMaze *maze = clew_maze_new_shaped (recipe->shape, recipe->width, recipe->height);

  if (recipe->mask.id != CLEW_MASK_NONE)
    clew_mask_apply (&recipe->mask, maze);
  if (recipe->loop_percent == CLEW_EMPTY_GRID || clew_generators[recipe->generator].builds_walls)
    clew_maze_connect_tiles (maze);
  return maze;
}

ClewMaze *
clew_recipe_build (const ClewRecipe *recipe, ClewTrace *trace)
{
  ClewMaze *maze = clew_recipe_new_blank (recipe);
  ClewRandom random = { recipe->seed };

  if (recipe->loop_percent != CLEW_EMPTY_GRID)
    clew_generators[recipe->generator].carve (maze, &random, trace);
  if (recipe->loop_percent > 0)
    clew_add_loops (maze, recipe->loop_percent, &random, trace);
  clew_add_rough_ground (maze, recipe->rough_percent, &random);
  place_ends (maze);
  return maze;
}
