/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the Lab into a set-up and takes one from it, with its question. */

#include "clew-lab.h"
#include "clew-setup-file.h"

G_STATIC_ASSERT (CLEW_MAX_LANES == CLEW_LAB_SETUP_MAX_PANES);

void
clew_lab_set_up (ClewLab *lab, const ClewLabSetup *setup)
{
  ClewEntrant entrants[CLEW_MAX_LANES];
  guint n_entrants = 0;

  for (guint i = 0; i < setup->n_panes; i++)
    {
      entrants[n_entrants] = clew_entrant_from_pane (&setup->panes[i]);
      n_entrants += entrants[n_entrants].solver != NULL;
    }

  while (n_entrants > 0 && lab->race->n_lanes > 0)
    clew_race_remove (lab->race, 0);
  clew_lab_set_maze (lab, setup->maze, setup->name);
  clew_race_set_diagonal (lab->race, setup->diagonal);
  for (guint i = 0; i < n_entrants; i++)
    clew_race_enter (lab->race, i, entrants[i]);

  lab->focus = MIN (setup->focus, lab->race->n_lanes - 1);
  lab->selection = setup->selection;
  lab->show_numbers = setup->show_numbers;
  lab->show_heat = setup->show_heat;
  lab->show_panel = setup->show_panel;
  memcpy (lab->breakpoints, setup->breakpoints, sizeof lab->breakpoints);
  clew_lab_seek (lab, setup->step);
  clew_lab_question_assign (&lab->question, &setup->question);
}

ClewLabSetup *
clew_lab_dup_setup (const ClewLab *lab)
{
  const ClewRace *race = lab->race;
  ClewLabSetup *setup = clew_lab_setup_new (race->maze, clew_history_get_name (lab->history));

  setup->diagonal = race->diagonal;
  setup->n_panes = race->n_lanes;
  for (guint i = 0; i < race->n_lanes; i++)
    setup->panes[i] = clew_entrant_to_pane (&race->lanes[i].entrant);

  setup->focus = lab->focus;
  setup->step = race->step;
  setup->selection = lab->selection;
  setup->show_numbers = lab->show_numbers;
  setup->show_heat = lab->show_heat;
  setup->show_panel = lab->show_panel;
  memcpy (setup->breakpoints, lab->breakpoints, sizeof lab->breakpoints);
  clew_lab_question_assign (&setup->question, &lab->question);
  return setup;
}

void
clew_lab_set_question (ClewLab *lab, const ClewLabQuestion *question)
{
  if (clew_lab_question_equal (question, &lab->question))
    return;

  clew_lab_question_assign (&lab->question, question);
  lab->question_is_unsaved = !clew_lab_question_is_empty (&lab->question);
  lab->lesson = NULL;
  lab->prediction = 0;
  g_clear_pointer (&lab->answer, g_free);
}

gboolean
clew_lab_awaits_prediction (const ClewLab *lab)
{
  return lab->question.choices[0] != NULL && lab->prediction == 0;
}

void
clew_lab_predict (ClewLab *lab, guint choice)
{
  if (!clew_lab_awaits_prediction (lab) || choice < 1 || choice > CLEW_QUESTION_MAX_CHOICES ||
      lab->question.choices[choice - 1] == NULL)
    return;

  lab->prediction = choice;
  clew_lab_set_playing (lab, TRUE);
}

gboolean
clew_lab_is_unsaved (const ClewLab *lab)
{
  return lab->question_is_unsaved || clew_history_is_unsaved (lab->history);
}

void
clew_lab_mark_saved (ClewLab *lab, const ClewLabSetup *setup)
{
  clew_history_mark_saved (lab->history, setup->maze);
  if (clew_lab_question_equal (&setup->question, &lab->question))
    lab->question_is_unsaved = FALSE;
}
