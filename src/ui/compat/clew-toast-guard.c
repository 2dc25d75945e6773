/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/clew-toast-guard.h"

#define LONGEST_SLIDE_SECONDS 0.55

struct _ClewToastGuard
{
  GObject parent_instance;
  GtkWidget *overlay; /* borrowed */
  GPtrArray *waiting_to_go;
  GTimer *slide; /* NULL while nothing slides. As libadwaita does, it ignores the tests' clock. */
  gboolean slide_has_ended;
};

G_DEFINE_FINAL_TYPE (ClewToastGuard, clew_toast_guard, G_TYPE_OBJECT)

static gboolean
is_on_screen (AdwToast *toast)
{
  return gtk_widget_get_parent (adw_toast_get_custom_title (toast)) != NULL;
}

static gint
on_screen_last (gconstpointer a, gconstpointer b)
{
  return is_on_screen (*(AdwToast *const *) a) - is_on_screen (*(AdwToast *const *) b);
}

static gboolean
on_slide_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer user_data)
{
  ClewToastGuard *self = user_data;

  /* Only the frame before this one is sure to have reached every animation. */
  if (!self->slide_has_ended)
    {
      self->slide_has_ended = g_timer_elapsed (self->slide, NULL) > LONGEST_SLIDE_SECONDS;
      return G_SOURCE_CONTINUE;
    }

  g_autoptr (GPtrArray) going = self->waiting_to_go;

  g_clear_pointer (&self->slide, g_timer_destroy);
  self->waiting_to_go = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_sort (going, on_screen_last);
  /* adw_toast_dismiss() does nothing a second time. */
  for (guint i = 0; i < going->len; i++)
    g_signal_emit_by_name (going->pdata[i], "dismissed");
  return G_SOURCE_REMOVE;
}

static void
note_slide (ClewToastGuard *self)
{
  if (self->slide == NULL)
    gtk_widget_add_tick_callback (self->overlay, on_slide_frame, g_object_ref (self),
                                  g_object_unref);
  g_clear_pointer (&self->slide, g_timer_destroy);
  self->slide = g_timer_new ();
  self->slide_has_ended = FALSE;
}

static void
on_dismissed (AdwToast *toast, ClewToastGuard *self)
{
  if (self->slide != NULL)
    {
      g_signal_stop_emission_by_name (toast, "dismissed");
      g_ptr_array_add (self->waiting_to_go, g_object_ref (toast));
      adw_toast_set_button_label (toast, NULL);
    }
  else if (is_on_screen (toast))
    {
      note_slide (self);
    }
}

void
clew_toast_guard_watch (ClewToastGuard *self, AdwToast *toast)
{
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), self, 0);
  note_slide (self);
}

static void
clew_toast_guard_finalize (GObject *object)
{
  g_clear_pointer (&CLEW_TOAST_GUARD (object)->slide, g_timer_destroy);
  g_ptr_array_unref (CLEW_TOAST_GUARD (object)->waiting_to_go);
  G_OBJECT_CLASS (clew_toast_guard_parent_class)->finalize (object);
}

static void
clew_toast_guard_class_init (ClewToastGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_toast_guard_finalize;
}

static void
clew_toast_guard_init (ClewToastGuard *self)
{
  self->waiting_to_go = g_ptr_array_new_with_free_func (g_object_unref);
}

ClewToastGuard *
clew_toast_guard_new (AdwToastOverlay *overlay)
{
  ClewToastGuard *self = g_object_new (CLEW_TYPE_TOAST_GUARD, NULL);

  self->overlay = GTK_WIDGET (overlay);
  return self;
}
