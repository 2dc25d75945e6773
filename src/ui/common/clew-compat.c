/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-compat.h"

#include "clew-config.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

#define HAS_DIALOGS ADW_CHECK_VERSION (1, 5, 0)

/* GTK's own translations give the direction of their language in place of this. */
#define LEFT_TO_RIGHT "default:LTR"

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

typedef struct
{
  GtkWindow *window;
  gboolean saving;
  ClewFileFunc chosen;
  GObject *object;
} FileRequest;

/* Takes both. */
static void
finish_file_request (FileRequest *request, GFile *file)
{
  request->chosen (request->object,
                   gtk_widget_get_visible (GTK_WIDGET (request->window)) ? file : NULL);
  g_clear_object (&file);
  g_object_unref (request->object);
  g_object_unref (request->window);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  FileRequest *request = user_data;

  finish_file_request (request, request->saving
                                  ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                  : gtk_file_dialog_open_finish (dialog, result, NULL));
}
#else
static void
on_file_chosen (GtkFileChooser *chooser, int response, gpointer request)
{
  finish_file_request (
    request, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}
#endif

void
clew_choose_file (GtkWindow *window,
                  const char *title,
                  const char *name,
                  ClewFileFunc chosen,
                  gpointer object)
{
  const FileRequest details = { g_object_ref (window), name != NULL, chosen,
                                g_object_ref (object) };
  FileRequest *request = g_memdup2 (&details, sizeof details);

#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog =
    g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);

  if (request->saving)
    gtk_file_dialog_save (dialog, window, NULL, on_file_chosen, request);
  else
    gtk_file_dialog_open (dialog, window, NULL, on_file_chosen, request);
#else
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, window, request->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
    NULL, NULL);

  if (request->saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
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
  void (*agreed) (gpointer object);
  gpointer object;
} Agreement;

static void
carry_out (gpointer data)
{
  g_autofree Agreement *agreement = data;

  agreement->agreed (agreement->object);
  g_object_unref (agreement->object);
}

/* Later, because an alert does not survive its window being destroyed while it answers. */
static void
on_agreed (gpointer alert, const char *response, gpointer object)
{
  const Agreement agreement = { g_object_get_data (alert, "agreed"), g_object_ref (object) };

  g_idle_add_once (carry_out, g_memdup2 (&agreement, sizeof agreement));
}

void
clew_confirm_present (GtkWidget *parent,
                      const char *heading,
                      const char *body,
                      const char *verb,
                      GCallback agreed,
                      gpointer object)
{
  gpointer alert = g_object_new (TYPE_ALERT, "heading", heading, "body", body, "default-response",
                                 "cancel", "close-response", "cancel", NULL);

  ALERT (add_responses) (alert, "cancel", _ ("_Cancel"), "agree", verb, NULL);
  ALERT (set_response_appearance) (alert, "agree", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data (alert, "agreed", agreed);
  g_signal_connect_object (alert, "response::agree", G_CALLBACK (on_agreed), object, 0);
  present (alert, parent);
}

void
clew_follow_locale_direction (void)
{
  if (g_str_equal (dgettext ("gtk40", LEFT_TO_RIGHT), "default:RTL"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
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

double
clew_widget_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif
  return gtk_widget_get_scale_factor (widget);
}

static void
mark_hidden_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}

void
clew_stack_hide_other_pages (GtkStack *stack)
{
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (mark_hidden_pages), NULL);
  mark_hidden_pages (stack);
}

#if ADW_CHECK_VERSION(1, 4, 0)
/* GTK 4.22 names a menu item after a label that it hides from screen readers. */
static void
name_toolkit_button (GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    return;

  g_object_get (widget, "text", &text, NULL);
  clew_set_accessible_name (widget, text);
}
#else
static void
name_toolkit_button (GtkWidget *widget)
{
  const char *icon = GTK_IS_BUTTON (widget) ? gtk_button_get_icon_name (GTK_BUTTON (widget)) : NULL;

  if (icon == NULL ||
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return;

  if (g_str_equal (icon, "window-close-symbolic"))
    clew_set_accessible_name (widget, _ ("Close"));
  else if (gtk_widget_get_tooltip_text (widget) != NULL)
    clew_set_accessible_name (widget, gtk_widget_get_tooltip_text (widget));
}
#endif

static gboolean
on_any_widget_mapped (GSignalInvocationHint *hint,
                      guint n_values,
                      const GValue *values,
                      gpointer unused)
{
  name_toolkit_button (g_value_get_object (values));
  return TRUE;
}

void
clew_name_toolkit_buttons (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_any_widget_mapped, NULL, NULL);
}

void
clew_announce (GtkWidget *widget, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
}
