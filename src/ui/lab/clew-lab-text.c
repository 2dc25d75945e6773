/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-lab-text.h"

#include <glib/gi18n.h>

#define MAX_REMARKS 5

char *
clew_format_speed (double steps_a_second)
{
  if (isinf (steps_a_second))
    return g_strdup (C_ ("speed", "Instant"));

  const int steps = (int) steps_a_second;

  return g_strdup_printf (ngettext ("%'d step/s", "%'d steps/s", steps), steps);
}

char *
clew_name_lane (const ClewLane *lane)
{
  g_autofree char *name =
    clew_name_entrant (lane->entrant.solver, &lane->entrant.options, lane->shape);

  if (lane->homework == NULL)
    return g_steal_pointer (&name);
  /* Translators: a student's program, and the algorithm that it should be. */
  return g_strdup_printf (C_ ("program", "%s as %s"), lane->homework->name, name);
}

char *
clew_describe_verdict (const ClewRace *race, guint index)
{
  const ClewVerdict verdict = clew_race_judge (race, index);
  const gboolean by_cost =
    clew_survey_found (race->survey, CLEW_TERRAIN_ROUGH) || race->maze->shape == CLEW_SHAPE_WEAVE;
  const ClewLane *lane = &race->lanes[index];
  const ClewFault *fault = clew_lane_get_fault (lane);

  if (lane->is_running)
    return g_strdup (_ ("Running…"));
  if (fault != NULL)
    return g_strdup_printf (_ ("Wrong at step %'u"), fault->step);
  if (lane->refusal != NULL)
    return g_strdup (lane->homework != NULL ? _ ("Not run") : _ ("Cannot run"));
  if (verdict.solution == NULL)
    return g_strdup ("");
  if (verdict.solution->outcome == CLEW_SEARCH_GAVE_UP)
    return g_strdup (_ ("Gave up"));
  if (verdict.solution->outcome != CLEW_SEARCH_FOUND)
    return g_strdup (_ ("No route"));
  if (verdict.excess == 0)
    return g_strdup (by_cost ? _ ("Cheapest route") : _ ("Shortest route"));

  g_autofree char *excess = clew_format_excess (verdict.excess);

  /* Translators: said of a route, as in "Not shortest: +33%". Keep these short. */
  return g_strdup_printf (by_cost ? _ ("Not cheapest: %s") : _ ("Not shortest: %s"), excess);
}

char *
clew_describe_finish (const ClewRace *race)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < race->n_lanes; i++)
    {
      g_autofree char *name = clew_name_lane (&race->lanes[i]);
      g_autofree char *verdict = clew_describe_verdict (race, i);

      g_string_append_printf (text, "%s%s: %s.", i > 0 ? " " : "", name, verdict);
    }
  return g_string_free (text, FALSE);
}

/* What the program printed after this step's visit. Its end shows what came after the last. */
static void
append_remarks (GString *text, const ClewAttempt *attempt, guint step)
{
  const guint n_visits = clew_checker_get_visits (attempt->checker)->len;
  guint n_shown = 0;

  for (guint i = 0; i < attempt->remarks->len && n_shown <= MAX_REMARKS; i++)
    {
      const ClewRemark *remark = &g_array_index (attempt->remarks, ClewRemark, i);

      if (remark->step == MIN (step, n_visits))
        g_string_append_printf (text, "\n» %s", n_shown++ < MAX_REMARKS ? remark->text : "…");
    }
}

char *
clew_describe_step (const ClewLab *lab, const ClewSnapshot *snapshot)
{
  static const char *const STOPS[CLEW_N_STOPS] = {
    N_ ("Stopped at the cell’s discovery."),
    N_ ("Stopped at the cell’s visit."),
    N_ ("Stopped at a tie."),
    N_ ("Stopped at a lowered g."),
    N_ ("Stopped where the panes first differ."),
  };
  const ClewLane *lane = &lab->race->lanes[lab->focus];
  const ClewFault *fault = clew_lane_get_fault (lane);
  g_autofree char *name = clew_name_lane (lane);
  g_autofree char *sentence =
    fault != NULL ? g_strdup (fault->message) : clew_snapshot_tell (snapshot);
  GString *text = g_string_new (NULL);

  if (lab->hit != CLEW_N_STOPS)
    g_string_append_printf (text, "%s ", _ (STOPS[lab->hit]));
  if (lab->race->n_lanes > 1)
    g_string_append_printf (text, "%s: ", name);
  g_string_append (text, sentence);
  if (lane->attempt != NULL && fault == NULL && snapshot->moment.is_last)
    g_string_append_printf (text, " %s", _ ("Every step was right."));
  if (lane->attempt != NULL)
    append_remarks (text, lane->attempt, snapshot->moment.step);
  return g_string_free (text, FALSE);
}

const char *
clew_name_terrain (ClewTerrain terrain)
{
  static const char *const NAMES[] = {
    [CLEW_TERRAIN_FLOOR] = NC_ ("terrain", "Floor"),
    [CLEW_TERRAIN_ROUGH] = NC_ ("terrain", "Rough"),
    [CLEW_TERRAIN_WATER] = NC_ ("terrain", "Water"),
    [CLEW_TERRAIN_SOLID] = NC_ ("terrain", "Block"),
  };

  return g_dpgettext2 (NULL, "terrain", NAMES[terrain]);
}

char *
clew_describe_cell (const ClewMaze *maze, ClewCell cell)
{
  static const char *const WALLS[CLEW_N_DIRECTIONS] = {
    N_ ("Wall above."),
    N_ ("Wall to the right."),
    N_ ("Wall below."),
    N_ ("Wall to the left."),
  };
  const ClewContour contour = clew_cell_contour (maze, cell);
  g_autofree char *place = clew_format_cell (maze, cell);
  GString *text = g_string_new (NULL);

  /* Translators: read aloud, as in "Cell 3,4: Water." */
  g_string_printf (text, _ ("Cell %s: %s."), place,
                   clew_name_terrain (clew_maze_terrain (maze, cell)));
  if (cell == maze->start)
    g_string_append_printf (text, " %s.", C_ ("maze", "Start"));
  if (clew_maze_is_goal (maze, cell))
    g_string_append_printf (text, " %s.", C_ ("maze", "Goal"));
  for (guint i = 0; i < contour.n_edges; i++)
    {
      const ClewDirection side = contour.sides[i];

      if (clew_maze_is_open (maze, cell, side) && !clew_maze_is_tunnel (maze, cell, side))
        continue;
      g_string_append_c (text, ' ');
      if (clew_maze_is_open (maze, cell, side))
        /* Translators: %s is a direction. */
        g_string_append_printf (text, _ ("Tunnel: %s."), clew_maze_name_side (maze, cell, side));
      else if (clew_maze_get_shape (maze)->is_lattice)
        g_string_append (text, _ (WALLS[side]));
      else
        /* Translators: %s is a direction. */
        g_string_append_printf (text, _ ("Wall: %s."), clew_maze_name_side (maze, cell, side));
    }
  return g_string_free (text, FALSE);
}
