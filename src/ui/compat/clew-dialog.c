/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/clew-dialog.h"

#include "clew-config.h"

#include <glib/gi18n.h>

#define HAS_DIALOGS ADW_CHECK_VERSION (1, 5, 0)

#if HAS_DIALOGS
#define ALERT(function) adw_alert_dialog_##function
#define TYPE_ALERT ADW_TYPE_ALERT_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#else
#define ALERT(function) adw_message_dialog_##function
#define TYPE_ALERT ADW_TYPE_MESSAGE_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#endif

static void
present (gpointer dialog, GtkWidget *parent)
{
#if HAS_DIALOGS
  adw_dialog_present (dialog, parent);
#else
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
#endif
}

void
clew_dialog_present (GtkWidget *parent,
                     const char *title,
                     GtkWidget *content,
                     int width,
                     int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();

  gtk_widget_add_css_class (header, "flat");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), content);

#if HAS_DIALOGS
  GtkWidget *dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", box, "content-width",
                                    width, "content-height", height, NULL);
#else
  const int room = MAX (360, gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (parent))));
  GtkWidget *dialog =
    g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box, "default-width",
                  MIN (width, room), "default-height", height, "resizable", height > 0, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (shortcuts),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);
#endif
  present (dialog, parent);
}

static gpointer
dialog_of (GtkWidget *content)
{
#if HAS_DIALOGS
  return gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG);
#else
  return gtk_widget_get_root (content);
#endif
}

void
clew_dialog_set_title (GtkWidget *content, const char *title)
{
  g_object_set (dialog_of (content), "title", title, NULL);
}

void
clew_dialog_close (GtkWidget *content)
{
#if HAS_DIALOGS
  adw_dialog_close (dialog_of (content));
#else
  gtk_window_destroy (dialog_of (content));
#endif
}

void
clew_alert_present (GtkWidget *parent, const char *heading, const char *body)
{
  gpointer alert =
    g_object_new (TYPE_ALERT, "heading", heading, "body", body, "default-response", "close", NULL);

  ALERT (add_response) (alert, "close", _ ("_Close"));
  present (alert, parent);
}

typedef struct
{
  ClewAgreedFunc agreed;
  gpointer data;
  GDestroyNotify free_data;
  GtkWidget *parent;    /* weak */
  ClewAgreedFunc saved; /* for a third button; or NULL */
} Agreement;

static void
agreement_clear (gpointer data)
{
  Agreement *agreement = data;

  g_clear_weak_pointer (&agreement->parent);
  if (agreement->free_data != NULL)
    agreement->free_data (agreement->data);
}

static void
agreement_release (gpointer agreement, GClosure *unused)
{
  g_rc_box_release_full (agreement, agreement_clear);
}

static void
carry_out (gpointer data)
{
  Agreement *agreement = data;

  if (agreement->parent != NULL)
    agreement->agreed (agreement->parent, agreement->data);
  agreement_release (agreement, NULL);
}

/* Later, because an alert does not survive its window being destroyed while it answers. */
static void
on_agreed (Agreement *agreement)
{
  g_idle_add_once (carry_out, g_rc_box_acquire (agreement));
}

static void
on_saved (Agreement *agreement)
{
  agreement->agreed = agreement->saved;
  on_agreed (agreement);
}

static void
ask (GtkWidget *parent,
     const char *heading,
     const char *body,
     const char *verb,
     const Agreement *terms)
{
  gpointer alert =
    g_object_new (TYPE_ALERT, "heading", heading, "body", body, "default-response",
                  terms->saved != NULL ? "save" : "cancel", "close-response", "cancel", NULL);
  Agreement *agreement = g_rc_box_new (Agreement);

  *agreement = *terms;
  ALERT (add_responses) (alert, "cancel", _ ("_Cancel"), "agree", verb, NULL);
  ALERT (set_response_appearance) (alert, "agree", ADW_RESPONSE_DESTRUCTIVE);
  g_set_weak_pointer (&agreement->parent, parent);
  g_signal_connect_data (alert, "response::agree", G_CALLBACK (on_agreed), agreement,
                         agreement_release, G_CONNECT_SWAPPED);
  if (terms->saved != NULL)
    {
      ALERT (add_response) (alert, "save", _ ("_Save…"));
      ALERT (set_response_appearance) (alert, "save", ADW_RESPONSE_SUGGESTED);
      g_signal_connect_swapped (alert, "response::save", G_CALLBACK (on_saved), agreement);
    }
  present (alert, parent);
}

void
clew_confirm_present (GtkWidget *parent,
                      const char *heading,
                      const char *body,
                      const char *verb,
                      ClewAgreedFunc agreed,
                      gpointer data,
                      GDestroyNotify free_data)
{
  ask (parent, heading, body, verb, &(Agreement){ agreed, data, free_data });
}

void
clew_ask_to_save (GtkWidget *parent,
                  const char *body,
                  ClewAgreedFunc save,
                  ClewAgreedFunc discard,
                  gpointer data,
                  GDestroyNotify free_data)
{
  ask (parent, _ ("Save Your Changes?"), body, _ ("_Discard"),
       &(Agreement){ discard, data, free_data, .saved = save });
}

void
clew_about_present (GtkWidget *parent)
{
  present (
    g_object_new (
      TYPE_ABOUT, "application-name", _ ("Clew"), "application-icon", CLEW_APP_ID, "version",
      CLEW_VERSION, "developer-name", _ ("The Clew developers"), "comments",
      _ (
        "A clew is a ball of thread, like the one that led Theseus out of the labyrinth. Solve mazes, and see how search algorithms do it."),
      /* Translators: your names, one a line, or how the translation was made. */
      "translator-credits", _ ("translator-credits"), "license-type", GTK_LICENSE_GPL_3_0, NULL),
    parent);
}

gboolean
clew_focus_is_in_popup (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return FALSE;
#if HAS_DIALOGS
  if (gtk_widget_get_ancestor (focus, ADW_TYPE_DIALOG) != NULL)
    return TRUE;
#endif
  return gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
}
