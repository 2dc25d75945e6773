/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-race.h"

#include <glib/gi18n.h>
#include <math.h>

/* Sums of √2 in another order differ in their last bits. */
#define COST_TOLERANCE 1e-9

#define WAIT_MICROSECONDS 100

/* Giving back the memory of a larger recording would hold up a frame. */
#define MAX_CELLS_TO_FREE_AT_ONCE (512 * 512)

static void
free_search (ClewLane *lane)
{
  if (lane->marking == NULL)
    g_clear_pointer (&lane->recording, clew_recording_free);
  g_clear_pointer (&lane->marking, clew_errand_free);
}

static void
free_search_in_thread (GTask *task, gpointer source, gpointer lane, GCancellable *cancellable)
{
  /* One at a time. Together they keep the address space locked, and the main thread waiting. */
  G_LOCK_DEFINE_STATIC (freeing);

  G_LOCK (freeing);
  free_search (lane);
  G_UNLOCK (freeing);
  g_task_return_boolean (task, TRUE);
}

static void
clear_lane (ClewLane *lane)
{
  if (lane->recording != NULL &&
      clew_maze_n_cells (clew_recording_get_marks (lane->recording)->maze) >
        MAX_CELLS_TO_FREE_AT_ONCE)
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

      g_task_set_task_data (task, g_memdup2 (lane, sizeof *lane), g_free);
      g_task_run_in_thread (task, free_search_in_thread);
    }
  else
    {
      free_search (lane);
    }
  g_clear_pointer (&lane->refusal, g_free);
  lane->marking = NULL;
  lane->recording = NULL;
  lane->attempt = NULL;
  lane->is_running = FALSE;
}

static void
vacate_lane (ClewLane *lane)
{
  clear_lane (lane);
  g_clear_pointer (&lane->homework, clew_homework_unref);
}

static void
start_homework (const ClewRace *race, ClewLane *lane, gboolean may_run, GError **error)
{
  if (race->diagonal)
    {
      lane->refusal =
        g_strdup (_ ("Your own program gets no diagonal moves. Turn them off in the main menu."));
      return;
    }
  if (!may_run)
    {
      /* Translators: %s is the name of a program or a log. */
      lane->refusal =
        g_strdup_printf (_ ("Press F5 to check %s on this maze."), lane->homework->name);
      return;
    }

  ClewAttempt *attempt =
    clew_attempt_new (race->maze, lane->entrant.solver, lane->entrant.options.heuristic, error);

  if (attempt == NULL)
    return;

  lane->marking = clew_homework_mark (lane->homework, attempt);
  lane->is_running = TRUE;
}

static void
start_lane (ClewRace *race, ClewLane *lane, gboolean may_run)
{
  g_autoptr (GError) error = NULL;

  ClewQuery query = clew_query_for_maze (race->maze);

  clear_lane (lane);
  lane->entrant.options.diagonal = race->diagonal;
  lane->shape = race->maze->shape;
  if (clew_race_is_too_large (race))
    {
      lane->refusal = g_strdup_printf (
        _ (
          "This maze is too large to race or edit. The limit is %'d cells, but “clew-cli solve” can take it."),
        CLEW_RACE_MAX_CELLS);
      return;
    }
  if (race->maze->goals->len == 0)
    {
      lane->refusal = g_strdup (_ ("This maze has no goal. Choose Edit to place one."));
      return;
    }

  if (lane->homework != NULL)
    start_homework (race, lane, may_run, &error);
  else
    lane->recording =
      clew_recording_new (race->maze, lane->entrant.solver, &lane->entrant.options, &error);
  if (error != NULL)
    lane->refusal = g_strdup (error->message);

  query.options = lane->entrant.options;
  lane->is_sure = clew_solver_guarantees_best (lane->entrant.solver, &query, &lane->guarantee);
  if (lane->is_sure && lane->homework != NULL)
    lane->guarantee = _ ("If every step is right, it finds the best route.");
}

static void
restart (ClewRace *race)
{
  race->diagonal = race->diagonal && clew_maze_is_square (race->maze);
  g_clear_pointer (&race->surveying, clew_errand_free);
  if (!clew_race_is_too_large (race))
    race->surveying = clew_survey_start (race->maze, race->diagonal);
  race->survey = NULL;
  race->step = 0;
  for (guint i = 0; i < race->n_lanes; i++)
    start_lane (race, &race->lanes[i], FALSE);
}

ClewRace *
clew_race_new (ClewMaze *maze)
{
  ClewRace *race = g_new0 (ClewRace, 1);

  clew_race_set_maze (race, maze);
  return race;
}

void
clew_race_free (ClewRace *race)
{
  for (guint i = 0; i < race->n_lanes; i++)
    vacate_lane (&race->lanes[i]);
  g_clear_pointer (&race->surveying, clew_errand_free);
  clew_maze_unref (race->maze);
  g_free (race);
}

void
clew_race_set_maze (ClewRace *race, ClewMaze *maze)
{
  clew_maze_ref (maze);
  g_clear_pointer (&race->maze, clew_maze_unref);
  race->maze = maze;
  restart (race);
}

void
clew_race_set_diagonal (ClewRace *race, gboolean diagonal)
{
  race->diagonal = diagonal;
  restart (race);
}

/* Takes @homework, which may be NULL. */
static void
enter (ClewRace *race, guint index, ClewEntrant entrant, ClewHomework *homework)
{
  g_return_if_fail (index <= race->n_lanes && index < CLEW_MAX_LANES);

  race->n_lanes = MAX (race->n_lanes, index + 1);
  vacate_lane (&race->lanes[index]);
  race->lanes[index].entrant = entrant;
  race->lanes[index].homework = homework;
  race->step = 0;
  start_lane (race, &race->lanes[index], FALSE);
}

void
clew_race_enter (ClewRace *race, guint index, ClewEntrant entrant)
{
  enter (race, index, entrant, NULL);
}

void
clew_race_enter_homework (ClewRace *race, guint index, ClewEntrant entrant, ClewHomework *homework)
{
  /* A program is given h as it is. */
  entrant.options.weight = 0;
  enter (race, index, entrant, clew_homework_ref (homework));
}

void
clew_race_run_homework (ClewRace *race, guint index)
{
  if (race->lanes[index].homework != NULL)
    start_lane (race, &race->lanes[index], TRUE);
}

const ClewFault *
clew_lane_get_fault (const ClewLane *lane)
{
  return lane->attempt != NULL && clew_recording_get_moment (lane->recording).is_last
           ? lane->attempt->fault
           : NULL;
}

void
clew_race_remove (ClewRace *race, guint index)
{
  g_return_if_fail (index < race->n_lanes);

  vacate_lane (&race->lanes[index]);
  race->n_lanes--;
  for (guint i = index; i < race->n_lanes; i++)
    race->lanes[i] = race->lanes[i + 1];
  race->lanes[race->n_lanes] = (ClewLane){ 0 };
  clew_race_update (race);
}

void
clew_race_seek (ClewRace *race, guint step)
{
  race->wanted = step;
}

gboolean
clew_race_is_recorded (const ClewRace *race)
{
  for (guint i = 0; i < race->n_lanes; i++)
    if (race->lanes[i].is_running ||
        (race->lanes[i].recording != NULL &&
         clew_recording_get_solution (race->lanes[i].recording) == NULL))
      return FALSE;
  return race->survey != NULL || race->surveying == NULL;
}

/* The other lanes do not wait for it. */
static void
collect_homework (ClewLane *lane)
{
  const ClewMarking *marking = lane->is_running ? clew_errand_peek (lane->marking) : NULL;

  if (marking == NULL)
    return;

  lane->is_running = FALSE;
  lane->recording = marking->recording;
  if (marking->error != NULL)
    lane->refusal = g_strdup (marking->error->message);
  else
    lane->attempt = marking->attempt;
}

/* Returns the furthest step that every lane can show. */
static guint
receive (ClewRace *race)
{
  guint reach = G_MAXUINT;

  race->survey = race->surveying != NULL ? clew_errand_peek (race->surveying) : NULL;
  race->length = 0;
  for (guint i = 0; i < race->n_lanes; i++)
    {
      collect_homework (&race->lanes[i]);

      ClewRecording *recording = race->lanes[i].recording;

      if (recording == NULL)
        continue;
      if (!clew_recording_receive (recording))
        reach = MIN (reach, clew_recording_get_length (recording));
      race->length = MAX (race->length, clew_recording_get_length (recording));
    }
  return MIN (reach, race->length);
}

void
clew_race_update (ClewRace *race)
{
  const guint reach = receive (race);
  race->step = MIN (race->wanted, reach);
  for (guint i = 0; i < race->n_lanes; i++)
    if (race->lanes[i].recording != NULL)
      clew_recording_seek (race->lanes[i].recording, race->step);
}

gboolean
clew_race_is_busy (const ClewRace *race)
{
  return !clew_race_is_recorded (race) || race->step != MIN (race->wanted, race->length);
}

void
clew_race_catch_up (ClewRace *race, gint64 microseconds)
{
  const gint64 deadline = g_get_monotonic_time () + microseconds;

  for (clew_race_update (race); clew_race_is_busy (race) && g_get_monotonic_time () < deadline;
       clew_race_update (race))
    g_usleep (WAIT_MICROSECONDS);
}

gboolean
clew_race_is_too_large (const ClewRace *race)
{
  return clew_maze_n_cells (race->maze) > CLEW_RACE_MAX_CELLS;
}

gboolean
clew_race_is_finished (const ClewRace *race)
{
  return clew_race_is_recorded (race) && race->step == race->length;
}

static const ClewSolution *
solution_on_show (const ClewRace *race, guint index)
{
  const ClewRecording *recording = race->lanes[index].recording;

  return recording != NULL && race->survey != NULL && clew_recording_get_moment (recording).is_last
           ? clew_recording_get_solution (recording)
           : NULL;
}

static gboolean
is_best (const ClewRace *race, const ClewSolution *solution)
{
  return solution->cost <= race->survey->best_cost * (1 + COST_TOLERANCE);
}

/* Speed does not make up for a worse route. */
static gboolean
beats (const ClewRace *race, const ClewSolution *rival, const ClewSolution *solution)
{
  if (rival == NULL || rival->outcome != CLEW_SEARCH_FOUND)
    return FALSE;
  if (is_best (race, rival) != is_best (race, solution))
    return is_best (race, rival);
  return rival->expanded < solution->expanded;
}

static gboolean
has_best_route (const ClewRace *race)
{
  for (guint i = 0; i < race->n_lanes; i++)
    {
      const ClewSolution *solution = solution_on_show (race, i);

      if (solution != NULL && solution->outcome == CLEW_SEARCH_FOUND && is_best (race, solution))
        return TRUE;
    }
  return FALSE;
}

ClewVerdict
clew_race_judge (const ClewRace *race, guint index)
{
  ClewVerdict verdict = { solution_on_show (race, index) };

  if (verdict.solution == NULL || verdict.solution->outcome != CLEW_SEARCH_FOUND)
    return verdict;

  if (!is_best (race, verdict.solution))
    verdict.excess = verdict.solution->cost / race->survey->best_cost - 1;
  if (race->n_lanes == 1 || !clew_race_is_finished (race) || !has_best_route (race))
    return verdict;

  verdict.place = 1;
  for (guint i = 0; i < race->n_lanes; i++)
    verdict.place += beats (race, solution_on_show (race, i), verdict.solution);
  return verdict;
}

char *
clew_format_excess (double excess)
{
  if (excess < 0.01 - COST_TOLERANCE)
    /* xgettext:no-c-format */
    return g_strdup (_ ("under 1%"));
  return g_strdup_printf (C_ ("percentage", "+%'.0f%%"), round (100 * excess));
}
