/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/clew-help.h"

#include "clew-samples.h"
#include "common/clew-maze-picture.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

struct _ClewHelp
{
  AdwBin parent_instance;
  GtkWidget *sections;
  ClewMazePicture *classic;
  ClewMazePicture *energy;
  ClewMazePicture *chase;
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
  gtk_widget_class_bind_template_child (widget_class, ClewHelp, classic);
  gtk_widget_class_bind_template_child (widget_class, ClewHelp, energy);
  gtk_widget_class_bind_template_child (widget_class, ClewHelp, chase);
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
clew_help_init (ClewHelp *self)
{
  g_autoptr (ClewGame) classic = clew_sample_hinted ();
  g_autoptr (ClewGame) energy = clew_sample_energy ();
  g_autoptr (ClewGame) chase = clew_sample_chase ();

  gtk_widget_init_template (GTK_WIDGET (self));
  clew_maze_picture_show_game (self->classic, classic);
  clew_maze_picture_show_game (self->energy, energy);
  clew_maze_picture_show_game (self->chase, chase);
  clew_maze_picture_take_marks (self->lab, clew_sample_search ());
  describe_page (self);
}

void
clew_help_present (GtkWidget *window)
{
  clew_dialog_present (window, _ ("How to Play"), g_object_new (CLEW_TYPE_HELP, NULL), 540, 680);
}
