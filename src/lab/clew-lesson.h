/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table of lessons: a race that is set up to answer a question. */

#pragma once

#include "clew-race.h"
#include "clew-recipe.h"

typedef struct
{
  const char *title;    /* to be translated */
  const char *question; /* to be translated */
  ClewRecipe recipe;
  void (*alter) (ClewMaze *maze); /* or NULL */
  ClewEntrant entrants[2];
  char *(*answer) (const ClewSolution *first, const ClewSolution *second);
} ClewLesson;

typedef enum
{
  CLEW_LESSON_STACK_AND_QUEUE,
  CLEW_LESSON_PERFECT_MAZE,
  CLEW_LESSON_LOOPS,
  CLEW_LESSON_OVERESTIMATE,
  CLEW_LESSON_TRAP,
  CLEW_LESSON_MUD,
  CLEW_LESSON_ISLAND,
  CLEW_N_LESSONS,
} ClewLessonId;

extern const ClewLesson clew_lessons[CLEW_N_LESSONS];

ClewMaze *clew_lesson_new_maze (const ClewLesson *lesson);

/* Translated, with the figures of @race, which must be the lesson's own and have finished. */
char *clew_lesson_answer (const ClewLesson *lesson, const ClewRace *race);
