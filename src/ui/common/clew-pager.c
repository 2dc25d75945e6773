/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-pager.h"

#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewPager
{
  GtkBox parent_instance;
  guint first;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (ClewPager, clew_pager, GTK_TYPE_BOX)

static guint turned_signal;

guint
clew_pager_go_to (ClewPager *self, guint row, guint n_rows)
{
  self->first = MIN (row, MAX (n_rows, 1) - 1) / CLEW_PAGE_ROWS * CLEW_PAGE_ROWS;

  const guint end = MIN (self->first + CLEW_PAGE_ROWS, n_rows);

  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > CLEW_PAGE_ROWS);
  gtk_widget_set_sensitive (self->previous_button, self->first > 0);
  gtk_widget_set_sensitive (self->next_button, end < n_rows);
  /* Translators: the first and last rows of a page, and the number of rows in all. */
  clew_label_printf (self->label, _ ("%'u–%'u of %'u"), self->first + 1, end, n_rows);
  return self->first;
}

static void
on_clicked (ClewPager *self, GtkWidget *button)
{
  const gboolean onward = button == self->next_button;

  g_signal_emit (self, turned_signal, 0,
                 onward ? self->first + CLEW_PAGE_ROWS : self->first - CLEW_PAGE_ROWS);
  /* At either end, the keyboard would be left on a dead button. */
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (onward ? self->previous_button : self->next_button);
}

static void
clew_pager_class_init (ClewPagerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  turned_signal = g_signal_new ("turned", CLEW_TYPE_PAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH "/common/clew-pager.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewPager, previous_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPager, next_button);
  gtk_widget_class_bind_template_child (widget_class, ClewPager, label);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
clew_pager_init (ClewPager *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
