/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-progress-window.h"

#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewProgressWindow
{
  AdwWindow parent_instance;
  GCancellable *cancellable; /* NULL once the work has failed */
  GtkLabel *status_label;
  GtkProgressBar *bar;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (ClewProgressWindow, clew_progress_window, ADW_TYPE_WINDOW)

void
clew_progress_window_pulse (ClewProgressWindow *self, const char *stage, int percent)
{
  /* It has been destroyed, as the program ends. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_label_set_label (self->status_label,
                       g_cancellable_is_cancelled (self->cancellable) ? _ ("Cancelling…") : stage);
  if (percent > 0)
    gtk_progress_bar_set_fraction (self->bar, percent / 100.0);
  else
    gtk_progress_bar_pulse (self->bar);
}

void
clew_progress_window_fail (ClewProgressWindow *self, const char *message)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_clear_object (&self->cancellable);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Could Not Save"));
  gtk_label_set_label (self->status_label, message);
  gtk_button_set_label (self->button, _ ("_Close"));
  gtk_widget_grab_focus (GTK_WIDGET (self->button));
  gtk_widget_set_visible (GTK_WIDGET (self->bar), FALSE);
  clew_announce (GTK_WIDGET (self->button), message);
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_clicked (ClewProgressWindow *self)
{
  if (self->cancellable != NULL)
    g_cancellable_cancel (self->cancellable);
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* Quit closes every window, and should not cost the user the file. */
static gboolean
clew_progress_window_close_request (GtkWindow *window)
{
  return CLEW_PROGRESS_WINDOW (window)->cancellable != NULL;
}

static void
clew_progress_window_finalize (GObject *object)
{
  g_clear_object (&CLEW_PROGRESS_WINDOW (object)->cancellable);
  G_OBJECT_CLASS (clew_progress_window_parent_class)->finalize (object);
}

static void
clew_progress_window_class_init (ClewProgressWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_progress_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = clew_progress_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/files/clew-progress-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewProgressWindow, status_label);
  gtk_widget_class_bind_template_child (widget_class, ClewProgressWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, ClewProgressWindow, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
clew_progress_window_init (ClewProgressWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ClewProgressWindow *
clew_progress_window_present (GtkWindow *parent, const char *file_name, GCancellable *cancellable)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *title = g_strdup_printf (_ ("Saving “%s”"), file_name);
  ClewProgressWindow *self =
    g_object_new (CLEW_TYPE_PROGRESS_WINDOW, "application", g_application_get_default (),
                  "transient-for", parent, "title", title, NULL);

  self->cancellable = g_object_ref (cancellable);
  /* A key that was meant for another window must not cancel. */
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->bar));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}
