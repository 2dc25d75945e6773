/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A dialog that asks for one line of text, and stays open until the text is accepted. */

#pragma once

#include <adwaita.h>

/* The strings are to be translated. */
typedef struct
{
  const char *title;
  const char *explanation;
  const char *field;
  const char *verb;
  gboolean (*submit) (GtkWidget *window, const char *text, gpointer subject, GError **error);
} ClewQuestion;

#define CLEW_TYPE_PROMPT (clew_prompt_get_type ())
G_DECLARE_FINAL_TYPE (ClewPrompt, clew_prompt, CLEW, PROMPT, AdwBin)

/* @question must be static. @subject is a GObject that it is about, or NULL. */
void clew_prompt_present (GtkWidget *window,
                          const ClewQuestion *question,
                          const char *text,
                          gpointer subject);
