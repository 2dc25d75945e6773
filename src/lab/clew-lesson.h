/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons: set-ups from data/lessons, with their questions in the user's language. */

#pragma once

#include "clew-lab-setup.h"
#include "clew-race.h"

/* Its texts are to be translated. */
typedef struct
{
  const char *id; /* names its file */
  const char *title;
  const char *question;
  const char *choices[3];
  guint right_choice; /* from 1 */
  const char *answer;
} ClewLesson;

#define CLEW_N_LESSONS 10

extern const ClewLesson clew_lessons[CLEW_N_LESSONS];

ClewLabSetup *clew_lesson_load (const ClewLesson *lesson);

/* Replaces the fields of @answer, such as {steps 1}, with the figures of @race, whose searches must
 * have ended. docs/formats.md lists them. Any other text stays as it is. */
char *clew_fill_in_answer (const char *answer, const ClewRace *race);
