/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-toasts.h"

#include "common/clew-access.h"

#include <glib/gi18n.h>

#define MESSAGE_SECONDS 4
#define UNDO_SECONDS 10

/* libadwaita, 1.2 and 1.9 alike, can crash if a toast is dismissed while one is sliding in or out.
 * So the dismissal waits. */
#define LONGEST_SLIDE (550 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  AdwToast *message;
  GPtrArray *waiting_to_go;
  gint64 slide_end; /* 0 while nothing slides */
  gint64 last_frame;
} Toasts;

static void
toasts_free (gpointer data)
{
  Toasts *toasts = data;

  g_ptr_array_unref (toasts->waiting_to_go);
  g_free (toasts);
}

static Toasts *
toasts_of (gpointer overlay)
{
  Toasts *toasts = g_object_get_data (overlay, "clew-toasts");

  if (toasts == NULL)
    {
      toasts = g_new0 (Toasts, 1);
      toasts->waiting_to_go = g_ptr_array_new_with_free_func (g_object_unref);
      g_object_set_data_full (overlay, "clew-toasts", toasts, toasts_free);
    }
  return toasts;
}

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
  Toasts *toasts = user_data;

  /* Only the frame before this one is sure to have reached every animation. */
  if (toasts->last_frame < toasts->slide_end)
    {
      toasts->last_frame = gdk_frame_clock_get_frame_time (clock);
      return G_SOURCE_CONTINUE;
    }

  g_autoptr (GPtrArray) going = toasts->waiting_to_go;

  toasts->slide_end = 0;
  toasts->waiting_to_go = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_sort (going, on_screen_last);
  /* adw_toast_dismiss() does nothing a second time. */
  for (guint i = 0; i < going->len; i++)
    g_signal_emit_by_name (going->pdata[i], "dismissed");
  return G_SOURCE_REMOVE;
}

static void
note_slide (AdwToastOverlay *overlay)
{
  Toasts *toasts = toasts_of (overlay);

  if (toasts->slide_end == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (overlay), on_slide_frame, toasts, NULL);
  toasts->slide_end = g_get_monotonic_time () + LONGEST_SLIDE;
}

static void
on_dismissed (AdwToast *toast, AdwToastOverlay *overlay)
{
  Toasts *toasts = toasts_of (overlay);

  if (toasts->message == toast)
    toasts->message = NULL;

  if (toasts->slide_end != 0)
    {
      g_signal_stop_emission_by_name (toast, "dismissed");
      g_ptr_array_add (toasts->waiting_to_go, g_object_ref (toast));
      adw_toast_set_button_label (toast, NULL);
    }
  else if (is_on_screen (toast))
    {
      note_slide (overlay);
    }
}

static AdwToast *
toast_new (AdwToastOverlay *overlay, const char *message)
{
  AdwToast *toast = adw_toast_new ("");

  /* A title would be read as markup, and have only one line in a narrow window. */
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                   "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                                   "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                                                   "height-request", 40, "xalign", 0.0F, NULL));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
  note_slide (overlay);
  return toast;
}

void
clew_show_toast_with_button (AdwToastOverlay *overlay,
                             const char *message,
                             const char *button_label,
                             const char *action_name)
{
  Toasts *toasts = toasts_of (overlay);

  if (toasts->message == NULL)
    toasts->message = toast_new (overlay, message);
  else
    {
      gtk_label_set_label (GTK_LABEL (adw_toast_get_custom_title (toasts->message)), message);
      clew_announce (GTK_WIDGET (overlay), message);
      g_object_ref (toasts->message);
    }

  adw_toast_set_button_label (toasts->message, button_label);
  adw_toast_set_action_name (toasts->message, action_name);
  adw_toast_set_timeout (toasts->message, MESSAGE_SECONDS);
  /* Adding a toast again restarts its timer. */
  adw_toast_overlay_add_toast (overlay, toasts->message);
}

void
clew_show_toast (AdwToastOverlay *overlay, const char *message)
{
  clew_show_toast_with_button (overlay, message, NULL, NULL);
}

void
clew_hurry_toast (AdwToastOverlay *overlay)
{
  AdwToast *toast = toasts_of (overlay)->message;

  if (toast == NULL)
    return;

  adw_toast_set_timeout (toast, 1);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

void
clew_withdraw_toast (AdwToastOverlay *overlay)
{
  AdwToast *toast = toasts_of (overlay)->message;

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

AdwToast *
clew_offer_undo (AdwToastOverlay *overlay, const char *message)
{
  AdwToast *toast = toast_new (overlay, message);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_overlay_add_toast (overlay, toast);
  return toast;
}
