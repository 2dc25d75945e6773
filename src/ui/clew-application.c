/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-application.h"

#include "clew-code.h"
#include "clew-config.h"
#include "clew-settings.h"
#include "clew-window.h"
#include "common/clew-memory.h"
#include "compat/clew-access.h"
#include "compat/clew-layout.h"
#include "dialogs/clew-help.h"
#include "dialogs/clew-shortcuts.h"
#include "files/clew-printing.h"
#include "lab/clew-lab-window.h"
#include "leaderboard/clew-leaderboard-window.h"
#include "play/clew-mode-screens.h"
#include "play/clew-sound.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define EXIT_USAGE 2

static const char *const SCREEN_OPTIONS[] = { "lab", "leaderboard" };
static const int QUIT_SIGNALS[] = { SIGINT, SIGTERM, SIGHUP };

struct _ClewApplication
{
  AdwApplication parent_instance;
  ClewStore *store; /* NULL if another process has it */
  GError *store_error;
  guint signal_sources[G_N_ELEMENTS (QUIT_SIGNALS)];
};

G_DEFINE_FINAL_TYPE (ClewApplication, clew_application, ADW_TYPE_APPLICATION)

static void on_study (ClewApplication *self, const ClewLabSetup *setup);

static gpointer
find_window (ClewApplication *self, GType type)
{
  for (const GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (G_OBJECT_TYPE (link->data) == type)
      return link->data;
  return NULL;
}

static GtkWidget *
present_window (ClewApplication *self)
{
  ClewWindow *window = find_window (self, CLEW_TYPE_WINDOW);

  if (window == NULL)
    {
      window = clew_window_new (GTK_APPLICATION (self), self->store);
      g_signal_connect_swapped (window, "study", G_CALLBACK (on_study), self);
    }
  gtk_window_present (GTK_WINDOW (window));
  return GTK_WIDGET (window);
}

static void
present_refusal (ClewApplication *self)
{
  GtkWidget *page =
    g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", CLEW_APP_ID, "title",
                  _ ("Clew Is Already Running"), "description", self->store_error->message, NULL);

  gtk_window_present (g_object_new (GTK_TYPE_APPLICATION_WINDOW, "application", self, "title",
                                    _ ("Clew"), "child", page, "default-width", 420,
                                    "default-height", 420, NULL));
}

/* Passes an action on to the main window's of the same name. */
static void
on_window_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_activate_action (G_ACTION_GROUP (present_window (self)),
                                  g_action_get_name (G_ACTION (action)), parameter);
}

static void
on_leaderboard (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ClewWindow *window = find_window (self, CLEW_TYPE_WINDOW);
  ClewLeaderboardWindow *leaderboard = find_window (self, CLEW_TYPE_LEADERBOARD_WINDOW);

  if (leaderboard == NULL)
    leaderboard = clew_leaderboard_window_new (self, CLEW_APPLICATION (self)->store);
  if (window != NULL)
    clew_leaderboard_window_show_table (leaderboard, clew_window_get_table (window));
  gtk_window_present (GTK_WINDOW (leaderboard));
}

static void
on_play_level (ClewApplication *self, ClewLevel *level)
{
  clew_window_play_level (CLEW_WINDOW (present_window (self)), level);
}

static ClewLabWindow *
present_lab (ClewApplication *self)
{
  ClewLabWindow *lab = find_window (self, CLEW_TYPE_LAB_WINDOW);

  if (lab == NULL)
    {
      lab = clew_lab_window_new (GTK_APPLICATION (self), self->store);
      g_signal_connect_swapped (lab, "play-level", G_CALLBACK (on_play_level), self);
    }
  gtk_window_present (GTK_WINDOW (lab));
  return lab;
}

static void
on_study (ClewApplication *self, const ClewLabSetup *setup)
{
  clew_lab_window_set_up (present_lab (self), setup);
}

static void
on_lab (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_lab (self);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static gboolean
on_quit_signal (gpointer self)
{
  clew_printing_stop ();
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (CLEW_IS_WINDOW (window))
    clew_window_interrupt (window);
  clew_help_present (window);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
clew_application_window_added (GtkApplication *application, GtkWindow *window)
{
  static const GActionEntry actions[] = { { "help", on_help }, { "fullscreen", on_fullscreen } };

  GTK_APPLICATION_CLASS (clew_application_parent_class)->window_added (application, window);
  clew_layout_watch (window);
  if (ADW_IS_APPLICATION_WINDOW (window))
    g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions),
                                     window);
}

static void
clew_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", on_quit },
    { "play-mode", on_window_action, "s" },
    { "open-mode", on_window_action, "s" },
    { "lab", on_lab },
    { "leaderboard", on_leaderboard },
    { "play-code", on_window_action, "s" },
    { "play-table", on_window_action, "s" },
    { "watch-run", on_window_action, "(ss)" },
    { "race-run", on_window_action, "(ss)" },
  };
  ClewApplication *self = CLEW_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "clew", NULL);

  g_set_application_name (_ ("Clew"));
  G_APPLICATION_CLASS (clew_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (CLEW_APP_ID);
  clew_name_toolkit_buttons ();
  clew_follow_locale_direction ();

  /* Without the store, all that can be done is the first of these. */
  self->store = clew_store_open (folder, &self->store_error);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions,
                                   self->store != NULL ? G_N_ELEMENTS (actions) : 1, self);
  clew_shortcuts_install (GTK_APPLICATION (self));
  g_signal_connect (self, "window-removed", G_CALLBACK (clew_trim_memory), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (QUIT_SIGNALS); i++)
    self->signal_sources[i] = g_unix_signal_add (QUIT_SIGNALS[i], on_quit_signal, self);
}

static void
clew_application_shutdown (GApplication *application)
{
  ClewApplication *self = CLEW_APPLICATION (application);
  const GList *windows;

  /* A window saves its game as it goes. */
  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);
  /* First, because a profile's folder has a copy of its settings. */
  clew_settings_flush ();
  if (self->store != NULL)
    clew_disk_drain (clew_store_get_disk (self->store));

  clew_sound_release ();
  g_clear_error (&self->store_error);
  g_clear_object (&self->store);
  for (guint i = 0; i < G_N_ELEMENTS (QUIT_SIGNALS); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);

  G_APPLICATION_CLASS (clew_application_parent_class)->shutdown (application);
}

static void
clew_application_activate (GApplication *application)
{
  ClewApplication *self = CLEW_APPLICATION (application);

  if (self->store == NULL)
    present_refusal (self);
  else if (find_window (self, CLEW_TYPE_WINDOW) != NULL)
    present_window (self);
  else
    clew_window_greet (CLEW_WINDOW (present_window (self)));
}

static int
clew_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("clew %s\n", CLEW_VERSION);
  return EXIT_SUCCESS;
}

/* Returns whether @options named anything to show. */
static gboolean
show_screens (ClewApplication *self, GVariantDict *options, const char *code, GFile *file)
{
  gboolean shown = code != NULL || file != NULL;
  const ClewMode *file_mode = NULL;

  for (const ClewMode *const *mode = clew_modes; *mode != NULL; mode++)
    if (g_variant_dict_contains (options, (*mode)->id) && file != NULL &&
        clew_mode_takes_mazes (*mode))
      file_mode = *mode;
    else if (g_variant_dict_contains (options, (*mode)->id))
      {
        g_action_group_activate_action (
          G_ACTION_GROUP (self),
          clew_mode_get_screens (*mode)->flag_opens_lobby ? "open-mode" : "play-mode",
          g_variant_new_string ((*mode)->id));
        shown = TRUE;
      }

  /* Each of these options is the action of the same name. */
  for (guint i = 0; i < G_N_ELEMENTS (SCREEN_OPTIONS); i++)
    if (g_variant_dict_contains (options, SCREEN_OPTIONS[i]))
      {
        g_action_group_activate_action (G_ACTION_GROUP (self), SCREEN_OPTIONS[i], NULL);
        shown = TRUE;
      }

  if (code != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (self), "play-code",
                                    g_variant_new_string (code));
  if (file != NULL && g_variant_dict_contains (options, "lab"))
    clew_lab_window_open_file (present_lab (self), file);
  else if (file != NULL)
    clew_window_open_file (CLEW_WINDOW (present_window (self)), file, file_mode);
  return shown;
}

static int
clew_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  ClewApplication *self = CLEW_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **paths = NULL;
  const char *code = NULL;
  g_autoptr (GError) error = NULL;

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths);
  g_variant_dict_lookup (options, "code", "&s", &code);

  if (paths != NULL && paths[1] != NULL)
    g_set_error_literal (&error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Clew opens one maze at a time."));
  else if (code != NULL)
    clew_code_parse (code, &(ClewRecipe){ 0 }, &error);
  if (error != NULL)
    {
      g_application_command_line_printerr (command_line, "%s\n", error->message);
      return EXIT_USAGE;
    }

  if (self->store == NULL)
    {
      g_application_command_line_printerr (command_line, "%s\n", self->store_error->message);
      g_application_activate (application);
      return EXIT_FAILURE;
    }

  g_autoptr (GFile) file =
    paths != NULL ? g_application_command_line_create_file_for_arg (command_line, paths[0]) : NULL;

  if (!show_screens (self, options, code, file))
    g_application_activate (application);
  return EXIT_SUCCESS;
}

static void
clew_application_class_init (ClewApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = clew_application_startup;
  application_class->shutdown = clew_application_shutdown;
  application_class->activate = clew_application_activate;
  application_class->handle_local_options = clew_application_handle_local_options;
  application_class->command_line = clew_application_command_line;
  GTK_APPLICATION_CLASS (klass)->window_added = clew_application_window_added;
}

static void
clew_application_init (ClewApplication *self)
{
  static const GOptionEntry options[] = {
    { "code", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play the maze with this code"), N_ ("CODE") },
    { "lab", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the Lab") },
    { "leaderboard", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the leaderboard") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version and exit") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
    { NULL },
  };

  for (const ClewModeScreens *const *screens = clew_modes_screens; *screens != NULL; screens++)
    if ((*screens)->flag_help != NULL)
      g_application_add_main_option (G_APPLICATION (self), (*screens)->mode->id, 0,
                                     G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                     _ ((*screens)->flag_help), NULL);
  g_application_set_option_context_summary (
    G_APPLICATION (self),
    _ (
      "Learn pathfinding by playing mazes. FILE is a maze, a picture of one, a set-up of the Lab or a level of Outwit."));
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

ClewApplication *
clew_application_new (void)
{
  return g_object_new (CLEW_TYPE_APPLICATION, "application-id", CLEW_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
