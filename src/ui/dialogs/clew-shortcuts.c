/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs/clew-shortcuts.h"

#include "compat/clew-dialog.h"
#include "play/clew-movement-keys.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *title;
  const char *keys;   /* NULL for a heading */
  const char *action; /* NULL for keys that a widget, or another row, installs */
  const char *unlisted_keys;
} Shortcut;

/* Stands for the movement keys in the player's preferences. */
static const char CHOSEN_KEYS[] = "";
static const char VI_KEYS[] = "h&j&k&l";

static const Shortcut SHORTCUTS[] = {
  { N_ ("In the Maze") },
  { N_ ("Move"), "Up&Left&Down&Right" },
  { N_ ("Move, your own keys"), CHOSEN_KEYS },
  { N_ ("Move, as in Vi"), VI_KEYS },
  { N_ ("Move at a slant, in other shapes: two together"), "Up&Right" },
  { N_ ("Hint"), "space" },
  { N_ ("Reach, in Energy"), "r" },
  { N_ ("Undo or redo, in Energy"), "z&y" },
  { N_ ("X-Ray, in Chase and Arcade"), "x" },
  { N_ ("Pause or resume"), "Escape" },

  { N_ ("Two Mice, in Duel and Arcade") },
  { N_ ("Left mouse"), CHOSEN_KEYS },
  { N_ ("Right mouse"), "Up&Left&Down&Right" },

  { N_ ("Outwit") },
  { N_ ("Wait"), "space" },
  { N_ ("See what the cats would do"), "<Shift>Right" },
  { N_ ("Look first at every move"), "x" },
  { N_ ("Undo or redo"), "z&y" },
  { N_ ("Restart"), "r" },
  { N_ ("Hint"), "question" },
  { N_ ("Map"), "Escape" },

  { N_ ("Watching a Solver") },
  { N_ ("Depth-first search"), "<Control>1", "play.watch::dfs" },
  { N_ ("Breadth-first search"), "<Control>2", "play.watch::bfs" },
  { N_ ("A* search"), "<Control>3", "play.watch::astar" },
  { N_ ("Pause or resume"), "space" },
  { N_ ("Skip to the end"), "End" },
  { N_ ("Back to the game"), "Escape" },

  { N_ ("View") },
  { N_ ("Zoom in"), "<Control>plus", "play.zoom-in", "<Control>equal <Control>KP_Add" },
  { N_ ("Zoom out"), "<Control>minus", "play.zoom-out", "<Control>KP_Subtract" },
  { N_ ("Whole maze or close up"), "<Control>0", "play.zoom-fit", "<Control>KP_0" },
  { N_ ("Full screen"), "F11", "win.fullscreen" },

  { N_ ("General") },
  { N_ ("New maze"), "<Control>n", "win.new-game" },
  { N_ ("Restart this maze"), "<Control>r", "win.restart" },
  { N_ ("Copy maze code"), "<Control><Shift>c", "win.copy-code" },
  { N_ ("Enter a maze code"), "<Control>e", "win.enter-code" },
  { N_ ("Save game"), "<Control>s", "win.save-as" },
  { N_ ("Saved games"), "<Control>g", "win.saved-games" },
  { N_ ("Leaderboard"), "<Control>l", "app.leaderboard" },
  { N_ ("Home"), "<Alt>Left", "win.home", "<Alt>Home" },
  { N_ ("Open a maze file"), "<Control>o", "files.open" },
  { N_ ("Paste a maze or a code"), "<Control>v" },
  { N_ ("Save the maze as a file"), "<Control><Shift>s", "files.save" },
  { N_ ("Export a picture"), "<Control><Shift>e", "files.export" },
  { N_ ("Print this maze, or a worksheet"), "<Control>p", "files.print" },
  { N_ ("How to play"), "F1", "win.help" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

static const Shortcut LAB_SHORTCUTS[] = {
  { N_ ("Timeline") },
  { N_ ("Play or pause"), "space" },
  { N_ ("Step back or forward"), "comma&period" },
  { N_ ("Step, by a presenter’s remote"), "Page_Up&Page_Down" },
  { N_ ("Go to the start or the end"), "Home&End" },
  { N_ ("Slower or faster"), "minus&plus" },
  { N_ ("Run your program again"), "F5" },

  { N_ ("View") },
  { N_ ("Select a cell"), "Up&Left&Down&Right" },
  { N_ ("Add a pane"), "<Control>t", "lab.add-pane" },
  { N_ ("Diagonal moves"), "<Control>d", "lab.diagonal" },
  { N_ ("Distance heat map"), "<Control>h", "lab.heat" },
  { N_ ("Side panel"), "F9", "lab.inspector" },
  { N_ ("Zoom in"), "<Control>plus", "lab.zoom-in", "<Control>equal <Control>KP_Add" },
  { N_ ("Zoom out"), "<Control>minus", "lab.zoom-out", "<Control>KP_Subtract" },
  { N_ ("Whole maze or close up"), "<Control>0", "lab.zoom-fit", "<Control>KP_0" },
  { N_ ("Numbers in cells"), "<Control>u", "lab.numbers" },
  { N_ ("Present"), "F11" },

  { N_ ("Editing") },
  { N_ ("Start or stop editing"), "<Control>e", "lab.edit" },
  { N_ ("Choose a tool"), "1...7" },
  { N_ ("Use it on the selected cell"), "Return" },
  { N_ ("Use it towards one side"), "<Shift>Right" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },

  { N_ ("Your Turn") },
  { N_ ("Select a cell"), "Up&Left&Down&Right" },
  { N_ ("Pick the selected cell"), "Return" },
  { N_ ("Undo"), "<Control>z" },

  { N_ ("General") },
  { N_ ("Race"), "<Alt>1", "win.page::race" },
  { N_ ("Lessons"), "<Alt>2", "win.page::lessons" },
  { N_ ("Compare"), "<Alt>3", "win.page::compare" },
  { N_ ("Your Turn"), "<Alt>4", "win.page::turn" },
  { N_ ("New maze"), "<Control>n", "lab.new-maze" },
  { N_ ("Play this maze in Classic"), "<Control>Return", "win.play-maze" },
  { N_ ("Open a maze file"), "<Control>o" },
  { N_ ("Paste a maze or a code"), "<Control>v" },
  { N_ ("Save the set-up"), "<Control>s", "lab.save" },
  { N_ ("Save the maze as a file"), "<Control><Shift>s" },
  { N_ ("Export a picture or slides"), "<Control><Shift>e" },
  { N_ ("Print this maze"), "<Control>p" },
  { N_ ("How to play"), "F1" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Close window"), "<Control>w" },
  { NULL },
};

static void
install (GtkApplication *application, const Shortcut *shortcuts)
{
  for (const Shortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    {
      if (shortcut->action == NULL)
        continue;

      g_autofree char *all_keys = g_strjoin (" ", shortcut->keys, shortcut->unlisted_keys, NULL);
      g_auto (GStrv) accels = g_strsplit (all_keys, " ", -1);

      gtk_application_set_accels_for_action (application, shortcut->action,
                                             (const char *const *) accels);
    }
}

void
clew_shortcuts_install (GtkApplication *application)
{
  install (application, SHORTCUTS);
  install (application, LAB_SHORTCUTS);
}

static GtkWidget *
new_key_cap (const char *keys)
{
  if (!g_str_equal (keys, "space"))
    return gtk_shortcut_label_new (keys);

  /* GTK shows this key as a symbol that few people know. */
  GtkWidget *cap = gtk_label_new (C_ ("key", "Space"));

  gtk_widget_add_css_class (cap, "keycap");
  return cap;
}

static GStrv
list_keys (const Shortcut *shortcut, GSettings *settings)
{

  if (shortcut->keys != CHOSEN_KEYS)
    return g_strsplit (shortcut->keys, "&", -1);

  GStrv keys = g_new0 (char *, CLEW_N_DIRECTIONS + 1);

  for (guint i = 0; i < CLEW_N_DIRECTIONS; i++)
    keys[i] =
      gtk_accelerator_name (clew_movement_key_get_keyval (settings, clew_movement_key_order[i]), 0);
  return keys;
}

static GtkWidget *
new_row (const Shortcut *shortcut, GSettings *settings)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *caps = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
  g_auto (GStrv) keys = list_keys (shortcut, settings);

  for (guint i = 0; keys[i] != NULL; i++)
    gtk_box_append (GTK_BOX (caps), new_key_cap (keys[i]));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), caps);
  return row;
}

static void
present (GtkWidget *window, const Shortcut *shortcuts, GSettings *settings)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (const Shortcut *shortcut = shortcuts; shortcut->title != NULL; shortcut++)
    {
      if (shortcut->keys == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcut->title), NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
        }
      else if (shortcut->keys != VI_KEYS || clew_vi_keys_are_free (settings))
        {
          adw_preferences_group_add (group, new_row (shortcut, settings));
        }
    }
  clew_dialog_present (window, _ ("Keyboard Shortcuts"), page, 480, 640);
}

void
clew_shortcuts_present (GtkWidget *window, GSettings *settings)
{
  present (window, SHORTCUTS, settings);
}

void
clew_shortcuts_present_for_lab (GtkWidget *window)
{
  present (window, LAB_SHORTCUTS, NULL);
}
