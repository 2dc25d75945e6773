/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every way in which another maze takes the place of the present one. */

#include "lab/clew-new-maze-form.h"
#include "lab/clew-race-page-private.h"

static void
set_up (gpointer page, gpointer data)
{
  ClewRacePage *self = page;
  const ClewLabSetup *setup = data;

  self->editing &= setup->n_panes == 0;
  if (setup->n_panes > 0 || !clew_lab_question_is_empty (&setup->question))
    clew_lab_set_up (self->lab, setup);
  else
    clew_lab_set_maze (self->lab, setup->maze, setup->name);
  self->lab->show_panel &= !self->narrow;
  clew_race_page_present (self);
}

void
clew_race_page_set_up (ClewRacePage *self, const ClewLabSetup *setup)
{
  clew_race_page_ask_to_discard (self, set_up, clew_lab_setup_copy (setup),
                                 (GDestroyNotify) clew_lab_setup_free);
}

void
clew_race_page_restore (ClewRacePage *self, const ClewLabSetup *draft)
{
  clew_lab_set_up (self->lab, draft);
  clew_history_mark_unsaved (self->lab->history);
  self->lab->question_is_unsaved = !clew_lab_question_is_empty (&draft->question);
  clew_race_page_present (self);
}

typedef struct
{
  ClewRecipe recipe;
  gboolean watch;
} Order;

static void
generate (gpointer page, gpointer data)
{
  ClewRacePage *self = page;
  const Order *order = data;

  clew_lab_generate (self->lab, &order->recipe, order->watch);
  clew_race_page_present (self);
  clew_maze_view_reset_camera (self->carving_view);
}

static void
on_recipe_chosen (ClewRacePage *self, const ClewRecipe *recipe, gboolean watch)
{
  const Order order = { *recipe, watch };

  clew_race_page_ask_to_discard (self, generate, g_memdup2 (&order, sizeof order), g_free);
}

void
clew_race_page_ask_for_maze (ClewRacePage *self)
{
  ClewRecipe recipe = self->lab->recipe;

  recipe.seed = g_random_int_range (1, CLEW_LAB_MAX_RANDOM_SEED);
  g_signal_connect_object (clew_new_maze_form_present (GTK_WIDGET (self), &recipe), "recipe-chosen",
                           G_CALLBACK (on_recipe_chosen), self, G_CONNECT_SWAPPED);
}

static void
start_lesson (gpointer page, gpointer lesson)
{
  ClewRacePage *self = page;

  self->editing = FALSE;
  clew_lab_start_lesson (self->lab, lesson);
  clew_race_page_present (self);
}

void
clew_race_page_start_lesson (ClewRacePage *self, guint index)
{
  clew_race_page_ask_to_discard (self, start_lesson,
                                 (gpointer) &clew_lessons[index % CLEW_N_LESSONS], NULL);
}
