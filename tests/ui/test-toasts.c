/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-toasts.h"

typedef struct
{
  GtkWindow *window;
  ClewToasts *toasts;
  AdwToastOverlay *overlay;
} Fixture;

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
let_pass (guint ms)
{
  gboolean passed = FALSE;

  g_timeout_add (ms, set_flag, &passed);
  while (!passed)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->toasts = g_object_new (CLEW_TYPE_TOASTS, NULL);
  fixture->overlay = ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (fixture->toasts)));
  fixture->window = g_object_new (ADW_TYPE_WINDOW, "content", fixture->toasts, "default-width", 400,
                                  "default-height", 300, NULL);
  gtk_window_present (fixture->window);
  while (gtk_widget_get_width (GTK_WIDGET (fixture->overlay)) == 0)
    let_pass (10);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->overlay), (gpointer *) &fixture->overlay);
  gtk_window_destroy (fixture->window);
  while (fixture->overlay != NULL)
    let_pass (10);
}

/* The newest on screen, or NULL. */
static AdwToast *
shown_toast (const Fixture *fixture)
{
  GtkWidget *widget = gtk_widget_get_last_child (GTK_WIDGET (fixture->overlay));
  g_autoptr (AdwToast) toast = NULL;

  if (widget != NULL)
    g_object_get (widget, "toast", &toast, NULL);
  return toast;
}

static const char *
shown_text (const Fixture *fixture)
{
  AdwToast *toast = shown_toast (fixture);

  return toast != NULL ? gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))) : NULL;
}

/* Then only a dismissal can take the toast away. */
static void
stop_timer (const Fixture *fixture)
{
  adw_toast_set_timeout (shown_toast (fixture), 0);
  adw_toast_overlay_add_toast (fixture->overlay, g_object_ref (shown_toast (fixture)));
}

static void
test_rewording (Fixture *fixture, gconstpointer data)
{
  clew_show_toast_with_button (fixture->toasts, "Stuck", "Restart", "win.restart");
  g_assert_cmpstr (adw_toast_get_button_label (shown_toast (fixture)), ==, "Restart");

  AdwToast *first = shown_toast (fixture);

  clew_show_toast (fixture->toasts, "<b>Tom & Jo");
  g_assert_true (shown_toast (fixture) == first);
  g_assert_cmpstr (shown_text (fixture), ==, "<b>Tom & Jo");
  g_assert_null (adw_toast_get_button_label (first));
}

static void
test_undo_outlasts_a_message (Fixture *fixture, gconstpointer data)
{
  clew_offer_undo (fixture->toasts, "Deleted");
  clew_show_toast (fixture->toasts, "Copied");
  g_assert_cmpstr (shown_text (fixture), ==, "Copied");

  stop_timer (fixture);
  adw_toast_dismiss (shown_toast (fixture));
  while (g_strcmp0 (shown_text (fixture), "Copied") == 0)
    let_pass (10);
  g_assert_cmpstr (shown_text (fixture), ==, "Deleted");
}

static void
test_dismissed_while_replacing (Fixture *fixture, gconstpointer data)
{
  clew_show_toast (fixture->toasts, "First");
  stop_timer (fixture);
  let_pass (700);
  adw_toast_dismiss (shown_toast (fixture));
  clew_show_toast (fixture->toasts, "Second");
  g_assert_cmpstr (shown_text (fixture), ==, "Second");
  adw_toast_dismiss (shown_toast (fixture));
  let_pass (700);
  while (shown_toast (fixture) != NULL)
    let_pass (10);
}

static void
count_down (gpointer counter, GObject *gone)
{
  (*(int *) counter)--;
}

static void
test_offers_go_together (Fixture *fixture, gconstpointer data)
{
  AdwToast *offers[5];
  int living_offers = G_N_ELEMENTS (offers);

  for (guint i = 0; i < G_N_ELEMENTS (offers); i++)
    {
      offers[i] = clew_offer_undo (fixture->toasts, "Deleted");
      g_object_weak_ref (G_OBJECT (offers[i]), count_down, &living_offers);
    }
  for (guint i = G_N_ELEMENTS (offers); i-- > 0;)
    {
      adw_toast_dismiss (offers[i]);
      g_assert_null (adw_toast_get_button_label (offers[i]));
    }

  while (living_offers == G_N_ELEMENTS (offers))
    let_pass (10);
  g_assert_cmpint (living_offers, <=, 1);
  while (living_offers > 0)
    let_pass (10);
}

static void
test_any_order (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int living_offers = 0;

  for (int i = 0; i < 60; i++)
    {
      const int roll = g_rand_int_range (random, 0, 10);

      if (roll == 0)
        {
          living_offers++;
          g_object_weak_ref (G_OBJECT (clew_offer_undo (fixture->toasts, "Deleted")), count_down,
                             &living_offers);
        }
      else if (roll < 4)
        clew_show_toast (fixture->toasts, "Copied");
      else if (roll == 4)
        clew_hurry_toast (fixture->toasts);
      else if (shown_toast (fixture) != NULL)
        adw_toast_dismiss (shown_toast (fixture));
      let_pass ((guint) g_rand_int_range (random, 0, 150));
    }

  while (shown_toast (fixture) != NULL || living_offers > 0)
    {
      if (shown_toast (fixture) != NULL)
        adw_toast_dismiss (shown_toast (fixture));
      let_pass (50);
    }
  clew_show_toast (fixture->toasts, "Last");
  g_assert_cmpstr (shown_text (fixture), ==, "Last");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add ("/toasts/rewording", Fixture, NULL, set_up, test_rewording, tear_down);
  g_test_add ("/toasts/undo-outlasts-a-message", Fixture, NULL, set_up,
              test_undo_outlasts_a_message, tear_down);
  g_test_add ("/toasts/dismissed-while-replacing", Fixture, NULL, set_up,
              test_dismissed_while_replacing, tear_down);
  g_test_add ("/toasts/offers-go-together", Fixture, NULL, set_up, test_offers_go_together,
              tear_down);
  g_test_add ("/toasts/any-order", Fixture, NULL, set_up, test_any_order, tear_down);
  return g_test_run ();
}
