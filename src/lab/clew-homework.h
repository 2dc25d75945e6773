/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A program or a log that the user has chosen. It never changes, and is never part of a set-up. */

#pragma once

#include "clew-attempt.h"
#include "clew-errand.h"

typedef struct
{
  char *name;    /* short, for a title */
  char *command; /* as it was typed; NULL for a log */
  GStrv argv;
  char *folder;
  GFile *log;
} ClewHomework;

/* @command is split into words as a shell would, but nothing in it is expanded. @folder may be
 * NULL. */
ClewHomework *clew_homework_new_program (const char *command, const char *folder, GError **error);
ClewHomework *clew_homework_new_log (GFile *log);
ClewHomework *clew_homework_ref (ClewHomework *homework);
void clew_homework_unref (ClewHomework *homework);

/* A command that runs the file with this @name, from the file's own folder. */
char *clew_homework_suggest_command (const char *name);

ClewProgram clew_homework_get_program (const ClewHomework *homework, double seconds);

/* The job of the errand below. Once that is done, it has either an error or a recording. */
typedef struct
{
  ClewHomework *homework;
  ClewAttempt *attempt;
  ClewRecording *recording;
  GError *error;
} ClewMarking;

/* Runs the program, or reads the log. Takes @attempt. */
ClewErrand *clew_homework_mark (ClewHomework *homework, ClewAttempt *attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewHomework, clew_homework_unref)
