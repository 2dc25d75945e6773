/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/clew-help.h"

#include "common/clew-maze-picture.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "play/clew-mode-screens.h"

#include <glib/gi18n.h>

#define PICTURE_HEIGHT 170
#define SECTION_GAP 18

struct _ClewHelp
{
  AdwBin parent_instance;
  GtkWidget *sections;
  ClewMazePicture *shapes;
  ClewMazePicture *lab;
};

G_DEFINE_FINAL_TYPE (ClewHelp, clew_help, ADW_TYPE_BIN)

static void
clew_help_class_init (ClewHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_MAZE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/dialogs/clew-help.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewHelp, sections);
  gtk_widget_class_bind_template_child (widget_class, ClewHelp, shapes);
  gtk_widget_class_bind_template_child (widget_class, ClewHelp, lab);
}

/* A screen reader says only what has the focus, which a label cannot take. */
static void
describe_page (ClewHelp *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (self->sections); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child))
      g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (child)));
  clew_set_accessible_description (adw_bin_get_child (ADW_BIN (self)), text->str);
}

static void
prepend_section (ClewHelp *self, const ClewModeScreens *screens)
{
  GtkBox *sections = GTK_BOX (self->sections);
  g_autoptr (ClewGame) sample = screens->mode->new_sample ();
  GtkWidget *title = gtk_label_new (_ (screens->mode->name));
  GtkWidget *picture =
    g_object_new (CLEW_TYPE_MAZE_PICTURE, "content-height", PICTURE_HEIGHT, NULL);

  gtk_widget_set_margin_top (gtk_widget_get_first_child (self->sections), SECTION_GAP);
  for (guint i = CLEW_MAX_HELP_PARAGRAPHS; i > 0; i--)
    if (screens->help[i - 1] != NULL)
      gtk_box_prepend (sections, g_object_new (GTK_TYPE_LABEL, "label", _ (screens->help[i - 1]),
                                               "wrap", TRUE, "xalign", 0.0F, NULL));
  clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture), sample);
  gtk_box_prepend (sections, picture);
  gtk_widget_add_css_class (title, "title-2");
  gtk_box_prepend (sections, title);
}

static void
show_solved (ClewMazePicture *picture, ClewShapeId shape, guint loop_percent)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (
    &(ClewRecipe){
      .width = 15, .height = 6, .loop_percent = loop_percent, .seed = 4, .shape = shape },
    NULL);

  clew_maze_picture_take_marks (picture,
                                clew_marks_new_solved (maze, &clew_solvers[CLEW_SOLVER_ASTAR]));
}

static void
clew_help_init (ClewHelp *self)
{
  guint n_modes = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  while (clew_modes_screens[n_modes] != NULL)
    n_modes++;
  while (n_modes > 0)
    if (clew_modes_screens[--n_modes]->help[0] != NULL)
      prepend_section (self, clew_modes_screens[n_modes]);
  show_solved (self->shapes, CLEW_SHAPE_HEXAGON, 0);
  show_solved (self->lab, CLEW_SHAPE_SQUARE, 20);
  describe_page (self);
}

void
clew_help_present (GtkWidget *window)
{
  clew_dialog_present (window, _ ("How to Play"), g_object_new (CLEW_TYPE_HELP, NULL), 540, 680);
}
