/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/clew-layout.h"

#if GTK_CHECK_VERSION(4, 18, 0)
void
clew_layout_watch (GtkWindow *window)
{
}

static int
get_layout (void)
{
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;

  return keyboard != NULL ? MAX (0, gdk_device_get_active_layout_index (keyboard)) : 0;
}
#else
static int last_layout;

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, gpointer unused)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS ||
      gdk_event_get_event_type (event) == GDK_KEY_RELEASE)
    last_layout = (int) gdk_key_event_get_layout (event);
  return GDK_EVENT_PROPAGATE;
}

void
clew_layout_watch (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static int
get_layout (void)
{
  return last_layout;
}
#endif

guint
clew_layout_get_keyval (guint keycode)
{
  guint keyval;

  return gdk_display_translate_key (gdk_display_get_default (), keycode, 0, get_layout (), &keyval,
                                    NULL, NULL, NULL)
           ? keyval
           : GDK_KEY_question;
}
