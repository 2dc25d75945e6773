/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lesson.h"

#include "clew-config.h"
#include "clew-lesson-resources.h"
#include "clew-narration.h"
#include "clew-setup-file.h"

#include <glib/gi18n.h>
#include <math.h>

const ClewLesson clew_lessons[CLEW_N_LESSONS] = {
  {
    "stack-and-queue",
    N_ ("Stack Against Queue"),
    N_ (
      "One search keeps its cells on a stack, the other in a queue. Which will find the shorter route?"),
    { N_ ("The stack"), N_ ("The queue"), N_ ("Both the same") },
    2,
    /* Translators: in lessons, leave what is in braces as it is. It becomes a figure like "40
       steps". */
    N_ (
      "A stack hands back the newest cell, so depth-first search plunges down one corridor: it expanded {cells 1}, and its route takes {steps 1}. A queue hands back the oldest, so breadth-first search spreads evenly: it expanded {cells 2}, and found the shortest route, of {steps 2}."),
  },
  {
    "g-h-and-f",
    N_ ("g, h and f"),
    N_ (
      "Each cell shows g, the cost so far, plus h, a guess at the rest. Their sum is f. Which cell will A* take next?"),
    { N_ ("0,1, with the lowest g"), N_ ("4,2, with the lowest h"), N_ ("4,3, with the lowest f") },
    3,
    N_ (
      "A* takes 4,3, whose f = 5 + 3 = 8 is the lowest: f is its guess at the cost of a whole route through that cell. Dijkstra’s algorithm goes by g alone, and greedy search by h alone."),
  },
  {
    "ties",
    N_ ("Breaking Ties"),
    N_ (
      "On this open floor every cell has the same f, 10. How many of the 35 cells will A* expand?"),
    { N_ ("All of them"), N_ ("About half"), N_ ("Only those of one route") },
    3,
    N_ (
      "Only {cells 1}. Any cell with the lowest f is a right choice, and gives a shortest route. Clew breaks a tie by the lower h, so it keeps on towards the goal. With the higher h first, it would expand all 35."),
  },
  {
    "lowering",
    N_ ("A Cheaper Way"),
    N_ (
      "Cell 1,3 waits in the heap with g = 4. A* is about to take its neighbour 0,3, whose g is 1. What becomes of 1,3?"),
    { N_ ("It stays as it is"), N_ ("Its g falls"), N_ ("It leaves the heap") },
    2,
    N_ (
      "Its g falls from 4 to 2, and its arrow turns to 0,3. The first way to a cell, here across rough ground, need not be the cheapest. Without this step, every route through 1,3 would cost 2 too much."),
  },
  {
    "perfect-maze",
    N_ ("A* in a Perfect Maze"),
    N_ ("A* knows where the goal is. How much work does that save in a maze with only one route?"),
    { N_ ("Very little"), N_ ("About half"), N_ ("Most of it") },
    1,
    N_ (
      "Very little: {saved}. A* expanded {cells 2}, and breadth-first search {cells 1}. The only route winds for {steps 2}, so the distance to the goal says almost nothing about the way there."),
  },
  {
    "loops",
    N_ ("A* with Loops"),
    N_ ("Knock a quarter of the walls out of the same maze. How much does A* save now?"),
    { N_ ("Very little"), N_ ("About half"), N_ ("Most of it") },
    3,
    N_ (
      "Now it saves {saved}. A* expanded {cells 2}, and breadth-first search {cells 1}. With loops the shortest route is nearly direct, at {steps 2}, so the heuristic’s guess is close to the truth."),
  },
  {
    "overestimate",
    N_ ("Guessing Too High"),
    N_ ("Leaving the square root out of the distance makes A* much faster. What is lost?"),
    { N_ ("Nothing"), N_ ("The shortest route"), N_ ("Any route at all") },
    2,
    N_ (
      "The shortest route. At the selected cell, 0,0, squaring guesses 3,042 where the truth is {steps 1}. So A* rushes at the goal: it expanded only {cells 2} instead of {cells 1}, but its route takes {steps 2}. Only an admissible heuristic, one that never overestimates, keeps the guarantee."),
  },
  {
    "trap",
    N_ ("Greedy in a Trap"),
    N_ ("Does always heading for the goal give the shortest route?"),
    { N_ ("Yes"), N_ ("No") },
    2,
    N_ (
      "No. Greedy search asks only how near the goal looks, so it walks into the trap and keeps to the winding way through it: {steps 1}. A* also counts the cost so far, and goes round the outside in {steps 2}."),
  },
  {
    "mud",
    N_ ("Stuck in the Mud"),
    N_ (
      "A step onto rough ground costs three times as much. Is the shortest route still the cheapest?"),
    { N_ ("Yes"), N_ ("No") },
    2,
    N_ (
      "No. Breadth-first search counts only steps, so it wades straight through: {steps 1}, at a cost of {cost 1}. Dijkstra’s algorithm adds up costs, and goes round: {steps 2}, at a cost of only {cost 2}."),
  },
  {
    "island",
    N_ ("The Island"),
    N_ ("Does keeping one hand on the wall solve every maze?"),
    { N_ ("Yes"), N_ ("No") },
    2,
    N_ (
      "No. The walls around this goal do not touch the outer wall, so the follower passed through {cells 1} and came back to where it began. Trémaux’s method marks the passages it has used, so it can let go of the wall: it found a route of {steps 2}."),
  },
};

ClewLabSetup *
clew_lesson_load (const ClewLesson *lesson)
{
  g_autofree char *path = g_strdup_printf (CLEW_APP_PATH "/lessons/%s.json", lesson->id);
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (clew_lesson_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  ClewLabSetup *setup = clew_setup_file_open_bytes (bytes, lesson->id, NULL);

  setup->name = g_strdup (_ (lesson->title));
  setup->question.text = g_strdup (_ (lesson->question));
  setup->question.answer = g_strdup (_ (lesson->answer));
  setup->question.right_choice = lesson->right_choice;
  for (guint i = 0; i < G_N_ELEMENTS (lesson->choices) && lesson->choices[i] != NULL; i++)
    setup->question.choices[i] = g_strdup (_ (lesson->choices[i]));
  return setup;
}

/* NULL if there is no such pane, or its solver cannot run. */
static const ClewSolution *
solution_of (const ClewRace *race, guint index)
{
  return index < race->n_lanes && race->lanes[index].recording != NULL
           ? clew_recording_get_solution (race->lanes[index].recording)
           : NULL;
}

static char *
format_field (const ClewRace *race, const char *field)
{
  if (g_str_equal (field, "saved"))
    {
      const ClewSolution *first = solution_of (race, 0);
      const ClewSolution *second = solution_of (race, 1);

      if (first == NULL || second == NULL || first->expanded == 0)
        return clew_format_number (NAN);
      return g_strdup_printf (C_ ("percentage", "%.0f%%"),
                              100 - 100.0 * second->expanded / first->expanded);
    }

  const ClewSolution *solution = solution_of (race, field[strlen (field) - 1] - '1');

  if (solution != NULL && g_str_has_prefix (field, "cells"))
    return g_strdup_printf (ngettext ("%'u cell", "%'u cells", solution->expanded),
                            solution->expanded);
  if (solution == NULL || solution->outcome != CLEW_SEARCH_FOUND)
    return clew_format_number (NAN);
  if (g_str_has_prefix (field, "cost"))
    return clew_format_number (solution->cost);

  const guint steps = solution->route->len - 1;

  return g_strdup_printf (ngettext ("%'u step", "%'u steps", steps), steps);
}

static gboolean
append_field (const GMatchInfo *match, GString *text, gpointer race)
{
  g_autofree char *field = g_match_info_fetch (match, 1);
  g_autofree char *figure = format_field (race, field);

  g_string_append (text, figure);
  return FALSE;
}

char *
clew_fill_in_answer (const char *answer, const ClewRace *race)
{
  g_autoptr (GRegex) fields = g_regex_new ("\\{(saved|(?:cells|steps|cost) [1-4])\\}", 0, 0, NULL);

  return g_regex_replace_eval (fields, answer, -1, 0, 0, append_field, (gpointer) race, NULL);
}
