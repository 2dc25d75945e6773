/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-chapter-widgets.h"

#include "clew-lab-setup.h"
#include "common/clew-sprite-picture.h"
#include "common/clew-widgets.h"
#include "outwit/clew-outwit-cats.h"
#include "outwit/clew-outwit-text.h"

#include <glib/gi18n.h>

static void
draw_cat (cairo_t *cr, const ClewPalette *palette, gconstpointer look)
{
  clew_draw_cat (cr, palette, look, (ClewCatPose){ CLEW_CAT_ALERT });
}

static void
draw_gang (cairo_t *cr, const ClewPalette *palette, gconstpointer unused)
{
  static const struct
  {
    ClewChapterId chapter;
    double x;
    double y;
  } GANG[] = { { CLEW_CHAPTER_ASTAR, 0, -0.2 },
               { CLEW_CHAPTER_BFS, -0.3, 0.24 },
               { CLEW_CHAPTER_HILL_CLIMB, 0.33, 0.24 } };

  for (guint i = 0; i < G_N_ELEMENTS (GANG); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, GANG[i].x, GANG[i].y);
      cairo_scale (cr, 0.62, 0.62);
      draw_cat (cr, palette, &clew_chapter_looks[GANG[i].chapter]);
      cairo_restore (cr);
    }
}

GtkWidget *
clew_cat_portrait_new (const ClewPuzzleCat *cat, int size)
{
  return clew_sprite_picture_new (size, draw_cat, &clew_chapter_looks[clew_cat_get_family (cat)]);
}

GtkWidget *
clew_chapter_portrait_new (ClewChapterId chapter, int size)
{
  return clew_sprite_picture_new (size, chapter == CLEW_CHAPTER_TOGETHER ? draw_gang : draw_cat,
                                  &clew_chapter_looks[chapter]);
}

static void
on_study (GtkWidget *button, gpointer data)
{
  const ClewChapter *chapter = data;
  const ClewJourneyLevel *level = clew_journey_get_finale (chapter - clew_chapters);
  g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (level);
  g_autoptr (ClewMaze) maze = clew_puzzle_new_example (puzzle);
  g_autoptr (ClewLabSetup) setup = clew_lab_setup_new (maze, clew_journey_level_get_name (level));

  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    setup->panes[setup->n_panes++].solver = g_intern_static_string (puzzle->cats[cat].solver->id);

  /* The Lab knows nothing of attention, so A* has no sharper rival there, only a plainer one. */
  const ClewSolver *rival =
    chapter->sharper != chapter->solver ? chapter->sharper : &clew_solvers[CLEW_SOLVER_DIJKSTRA];

  if (chapter->sharper != NULL)
    setup->panes[setup->n_panes++].solver = g_intern_static_string (rival->id);
  g_signal_emit_by_name (gtk_widget_get_root (button), "study", setup);
}

GtkWidget *
clew_chapter_lesson_new (ClewChapterId chapter)
{
  const char *lesson = _ (clew_chapter_texts[chapter].lesson);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("See It in the Lab"), "halign",
                                    GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", lesson, "wrap", TRUE,
                                               "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_box_append (GTK_BOX (box), button);
  clew_set_accessible_description (button, lesson);
  g_signal_connect (button, "clicked", G_CALLBACK (on_study), (gpointer) &clew_chapters[chapter]);
  return box;
}
