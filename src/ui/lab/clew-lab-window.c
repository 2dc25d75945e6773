/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-lab-window.h"

#include "clew-draft.h"
#include "clew-level.h"
#include "common/clew-maze-picture.h"
#include "common/clew-notice.h"
#include "common/clew-toasts.h"
#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"
#include "dialogs/clew-shortcuts.h"
#include "files/clew-files.h"
#include "lab/clew-compare-page.h"
#include "lab/clew-focus-keeper.h"
#include "lab/clew-race-page.h"
#include "lab/clew-turn-page.h"

#include <glib/gi18n.h>

#define NARROW_BELOW 760
#define THUMBNAIL_SIZE 72

/* The heights of screen for which style.css has a size of text, each as the class "screen-HEIGHT".
 */
static const int SCREEN_HEIGHTS[] = { 600, 720, 900, 1080, 1440, 2160 };
#define PANEL_WIDTH_PER_HEIGHT 0.42

struct _ClewLabWindow
{
  AdwApplicationWindow parent_instance;
  ClewFiles *files;
  ClewDraft *draft;      /* NULL once the window is closing */
  ClewLabSetup *waiting; /* a maze that came before the draft was read; or NULL */
  gboolean preparing_level;
  gboolean narrow;
  int screen_height; /* one of SCREEN_HEIGHTS while presenting, and otherwise 0 */
  guint adapt_source;
  ClewNotice *notice;
  ClewToasts *toasts;
  GtkStack *pages;
  ClewRacePage *race_page;
  ClewComparePage *compare_page;
  ClewTurnPage *turn_page;
  GtkWidget *header_bar;
  AdwPreferencesGroup *lesson_group;
};

G_DEFINE_FINAL_TYPE (ClewLabWindow, clew_lab_window, ADW_TYPE_APPLICATION_WINDOW)

static guint play_level_signal;

void
clew_lab_window_set_up (ClewLabWindow *self, const ClewLabSetup *setup)
{
  g_clear_pointer (&self->waiting, clew_lab_setup_free);
  if (clew_draft_is_loaded (self->draft))
    clew_race_page_set_up (self->race_page, setup);
  else
    self->waiting = clew_lab_setup_copy (setup);
}

static void
update_draft (ClewLabWindow *self)
{
  const ClewLab *lab = clew_race_page_get_lab (self->race_page);

  if (self->draft != NULL && clew_draft_is_loaded (self->draft))
    clew_draft_set (self->draft, clew_lab_is_unsaved (lab) ? clew_lab_dup_setup (lab) : NULL);
}

static void
on_draft_loaded (ClewLabWindow *self, const ClewLabSetup *found)
{
  g_autoptr (ClewLabSetup) waiting = g_steal_pointer (&self->waiting);

  if (found != NULL)
    {
      clew_race_page_restore (self->race_page, found);
      clew_show_toast (self->toasts, _ ("Your unsaved maze is back"));
    }
  if (waiting != NULL)
    clew_race_page_set_up (self->race_page, waiting);
  update_draft (self);
}

static void
close_draft (ClewLabWindow *self)
{
  g_autoptr (ClewDraft) draft = g_steal_pointer (&self->draft);

  if (draft == NULL)
    return;

  g_signal_handlers_disconnect_by_data (draft, self);
  clew_draft_flush (draft);
}

void
clew_lab_window_open_file (ClewLabWindow *self, GFile *file)
{
  clew_files_open_file (self->files, file);
}

static ClewScene
get_scene (gpointer self)
{
  return clew_race_page_get_scene (CLEW_LAB_WINDOW (self)->race_page);
}

static void
mark_saved (gpointer window, const ClewMaze *maze)
{
  ClewLabWindow *self = window;

  clew_history_mark_saved (clew_race_page_get_lab (self->race_page)->history, maze);
  update_draft (self);
}

static void
toast (gpointer self, const char *message)
{
  clew_show_toast (CLEW_LAB_WINDOW (self)->toasts, message);
}

static void
show_maze (gpointer self, const ClewOpened *opened, const char *name)
{
  if (opened->file->note != NULL)
    toast (self, opened->file->note);
  g_autoptr (ClewLabSetup) setup = clew_lab_setup_new (opened->file->maze, name);

  clew_lab_window_set_up (self, setup);
}

static ClewLabSetup *
dup_setup (gpointer self)
{
  const ClewLab *lab = clew_race_page_get_lab (CLEW_LAB_WINDOW (self)->race_page);
  ClewLabSetup *setup = clew_lab_dup_setup (lab);
  g_autofree char *answer = g_steal_pointer (&setup->question.answer);

  if (answer != NULL)
    setup->question.answer = clew_fill_in_answer (answer, lab->race);
  return setup;
}

static void
show_setup (gpointer self, const ClewLabSetup *setup)
{
  clew_lab_window_set_up (self, setup);
}

static void
focus_page (gpointer window)
{
  GtkWidget *page = gtk_stack_get_visible_child (CLEW_LAB_WINDOW (window)->pages);

  gtk_window_set_focus (window, NULL);
  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
update_header_bar (ClewLabWindow *self)
{
  gtk_widget_set_visible (self->header_bar,
                          self->screen_height == 0 || gtk_stack_get_visible_child (self->pages) !=
                                                        GTK_WIDGET (self->race_page));
}

static void
on_page (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  ClewLabWindow *self = user_data;

  g_simple_action_set_state (action, name);
  gtk_stack_set_visible_child_name (self->pages, g_variant_get_string (name, NULL));
  if (gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->turn_page))
    clew_turn_page_follow (self->turn_page, clew_race_page_get_lab (self->race_page));
  update_header_bar (self);
  focus_page (self);
}

static void
on_level_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewLabWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewLevel) level = clew_level_finish (result, &error);

  self->preparing_level = FALSE;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (level != NULL)
    g_signal_emit (self, play_level_signal, 0, level);
  else
    toast (self, error->message);
}

static void
on_play_maze (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewLabWindow *self = user_data;

  if (self->preparing_level)
    return;

  self->preparing_level = TRUE;
  clew_level_new_async (clew_race_page_get_lab (self->race_page)->race->maze, NULL, on_level_ready,
                        g_object_ref (self));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_shortcuts_present_for_lab (self);
}

static void
adapt (gpointer user_data)
{
  ClewLabWindow *self = user_data;
  gboolean was_narrow;

  self->adapt_source = 0;
  g_object_get (self->race_page, "narrow", &was_narrow, NULL);
  if (self->narrow != was_narrow)
    g_object_set (self->race_page, "narrow", self->narrow, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (SCREEN_HEIGHTS); i++)
    {
      g_autofree char *name = g_strdup_printf ("screen-%d", SCREEN_HEIGHTS[i]);

      clew_set_style_class (self->race_page, name, SCREEN_HEIGHTS[i] == self->screen_height);
      clew_set_style_class (self->turn_page, name, SCREEN_HEIGHTS[i] == self->screen_height);
    }
  clew_set_style_class (self->pages, "presenting", self->screen_height > 0);
  clew_race_page_set_presenting (self->race_page,
                                 (int) (PANEL_WIDTH_PER_HEIGHT * self->screen_height));
  clew_turn_page_set_presenting (self->turn_page, self->screen_height > 0);
  update_header_bar (self);
}

static int
choose_screen_height (ClewLabWindow *self, int width, int height)
{
  /* A screen that is taller than 4:3 has no room across for larger text. A little too short is near
   * enough. */
  const int room = MIN (height, width * 3 / 4) * 21 / 20;
  guint i = G_N_ELEMENTS (SCREEN_HEIGHTS) - 1;

  while (i > 0 && SCREEN_HEIGHTS[i] > room)
    i--;
  return gtk_window_is_fullscreen (GTK_WINDOW (self)) && width >= NARROW_BELOW ? SCREEN_HEIGHTS[i]
                                                                               : 0;
}

static gboolean
stop_presenting (GtkWidget *window, GVariant *arguments, gpointer unused)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (window)))
    return FALSE;

  gtk_window_unfullscreen (GTK_WINDOW (window));
  return TRUE;
}

static void
clew_lab_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ClewLabWindow *self = CLEW_LAB_WINDOW (widget);
  const gboolean narrow = width < NARROW_BELOW;
  const int screen_height = choose_screen_height (self, width, height);

  GTK_WIDGET_CLASS (clew_lab_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Widgets may not change while they are being laid out. */
  if ((narrow != self->narrow || screen_height != self->screen_height) && self->adapt_source == 0)
    self->adapt_source = g_timeout_add_once (0, adapt, self);
  self->narrow = narrow;
  self->screen_height = screen_height;
}

static void
discard_and_close (gpointer page, gpointer window)
{
  ClewLabWindow *self = window;

  if (self->draft != NULL && clew_draft_is_loaded (self->draft))
    clew_draft_set (self->draft, NULL);
  gtk_window_destroy (window);
}

static gboolean
clew_lab_window_close_request (GtkWindow *window)
{
  ClewRacePage *page = CLEW_LAB_WINDOW (window)->race_page;

  if (!clew_lab_is_unsaved (clew_race_page_get_lab (page)))
    return GTK_WINDOW_CLASS (clew_lab_window_parent_class)->close_request (window);

  clew_race_page_ask_to_discard (page, discard_and_close, window, NULL);
  return GDK_EVENT_STOP;
}

static void
clew_lab_window_unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&CLEW_LAB_WINDOW (widget)->adapt_source, g_source_remove);
  close_draft (CLEW_LAB_WINDOW (widget));
  /* Widgets that lose the focus as the window closes must not reach a page that is half gone. */
  gtk_widget_insert_action_group (widget, "lab", NULL);
  GTK_WIDGET_CLASS (clew_lab_window_parent_class)->unrealize (widget);
}

static void
clew_lab_window_dispose (GObject *object)
{
  ClewLabWindow *self = CLEW_LAB_WINDOW (object);

  close_draft (self);
  g_clear_pointer (&self->waiting, clew_lab_setup_free);
  g_clear_object (&self->files);
  G_OBJECT_CLASS (clew_lab_window_parent_class)->dispose (object);
}

static void
add_lesson (ClewLabWindow *self, guint index)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, NULL);

  g_autoptr (ClewLabSetup) setup = clew_lesson_load (&clew_lessons[index]);
  GtkWidget *picture = clew_maze_picture_new (THUMBNAIL_SIZE);

  clew_maze_picture_take_marks (CLEW_MAZE_PICTURE (picture),
                                clew_marks_new (setup->maze, CLEW_MARK_NONE));
  gtk_widget_add_css_class (picture, "thumbnail");
  clew_set_row_text (row, _ (clew_lessons[index].title), _ (clew_lessons[index].question));
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), clew_decoration_new ("go-next-symbolic"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "lab.lesson");
  adw_preferences_group_add (self->lesson_group, row);
}

static void
clew_lab_window_class_init (ClewLabWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_lab_window_dispose;
  widget_class->size_allocate = clew_lab_window_size_allocate;
  widget_class->unrealize = clew_lab_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = clew_lab_window_close_request;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, stop_presenting, NULL);

  g_type_ensure (CLEW_TYPE_COMPARE_PAGE);
  g_type_ensure (CLEW_TYPE_NOTICE);
  g_type_ensure (CLEW_TYPE_RACE_PAGE);
  g_type_ensure (CLEW_TYPE_TOASTS);
  g_type_ensure (CLEW_TYPE_TURN_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-lab-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, race_page);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, compare_page);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, turn_page);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewLabWindow, lesson_group);

  play_level_signal = g_signal_new ("play-level", CLEW_TYPE_LAB_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_lab_window_init (ClewLabWindow *self)
{
  static const GActionEntry actions[] = {
    { "page", on_page, "s", "'race'" },
    { "play-maze", on_play_maze },
    { "shortcuts", on_shortcuts },
  };
  static const ClewFileHost host = { get_scene,
                                     show_maze,
                                     toast,
                                     .maze_saved = mark_saved,
                                     .dup_setup = dup_setup,
                                     .show_setup = show_setup };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->files = clew_files_new (GTK_WINDOW (self), &host);
  g_signal_connect_object (self->compare_page, "output-chosen", G_CALLBACK (clew_files_write),
                           self->files, G_CONNECT_SWAPPED);
  clew_remember_size (self, "lab");
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "lab",
                                  clew_race_page_get_actions (self->race_page));
  for (guint i = 0; i < CLEW_N_LESSONS; i++)
    add_lesson (self, i);

  clew_stack_hide_other_pages (self->pages);
  clew_keep_focus (GTK_WINDOW (self), focus_page);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->race_page));
}

ClewLabWindow *
clew_lab_window_new (GtkApplication *application, ClewStore *store)
{
  ClewLabWindow *self = g_object_new (CLEW_TYPE_LAB_WINDOW, "application", application, NULL);

  self->draft = clew_draft_new (clew_store_get_disk (store), clew_store_get_drafts_folder (store));
  clew_turn_page_set_store (self->turn_page, store);
  clew_notice_watch (self->notice, clew_store_get_disk (store));
  g_signal_connect_swapped (self->draft, "loaded", G_CALLBACK (on_draft_loaded), self);
  g_signal_connect_swapped (self->race_page, "changed", G_CALLBACK (update_draft), self);
  return self;
}
