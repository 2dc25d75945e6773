/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "leaderboard/clew-leaderboard-window.h"

#include "common/clew-notice.h"
#include "common/clew-toasts.h"
#include "common/clew-widgets.h"
#include "files/clew-writing.h"
#include "leaderboard/clew-progress-chart.h"
#include "leaderboard/clew-standings-view.h"

#include <glib/gi18n.h>

struct _ClewLeaderboardWindow
{
  AdwApplicationWindow parent_instance;
  ClewStore *store;
  const char *table;        /* interned */
  gboolean table_is_chosen; /* or else it follows the player's latest result */
  GArray *standings;

  ClewNotice *notice;
  ClewToasts *toasts;
  GtkLabel *table_label;
  GtkMenuButton *table_button;
  GtkToggleButton *only_me_button;
  GtkToggleButton *all_runs_button;
  GtkWidget *empty_page;
  GtkActionable *play_button;
  GtkWidget *results;
  GtkWidget *run_buttons;
  ClewStandingsView *view;
  GtkLabel *chart_caption;
  ClewProgressChart *chart;
};

G_DEFINE_FINAL_TYPE (ClewLeaderboardWindow, clew_leaderboard_window, ADW_TYPE_APPLICATION_WINDOW)

static void
refresh (ClewLeaderboardWindow *self, gboolean keep_place)
{
  const ClewTable table = clew_table_from_id (self->table);
  g_autofree char *name = clew_table_name (table);
  ClewStandingsQuery query = {
    .table = self->table,
    .only = gtk_toggle_button_get_active (self->only_me_button)
              ? clew_store_get_player (self->store)
              : NULL,
    .all_runs = gtk_toggle_button_get_active (self->all_runs_button),
  };

  clew_standings_view_get_sort (self->view, &query);
  g_clear_pointer (&self->standings, g_array_unref);
  self->standings =
    g_array_ref (clew_standings_view_show (self->view, self->store, &query, keep_place));

  gtk_label_set_text (self->table_label, name);
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "table")),
    g_variant_new_string (self->table));
  gtk_actionable_set_action_target (self->play_button, "s", self->table);
  gtk_widget_set_visible (self->empty_page, self->standings->len == 0);
  gtk_widget_set_visible (self->results, self->standings->len > 0);
  clew_enable_action (self, "export", self->standings->len > 0);
  clew_enable_action (self, "race-run", table.kind->mode->can_be_retried);
  gtk_widget_set_visible (self->run_buttons, table.kind->totals == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), table.kind->totals == NULL);
}

static void
on_query_changed (ClewLeaderboardWindow *self)
{
  refresh (self, FALSE);
}

static void
on_store_changed (ClewLeaderboardWindow *self)
{
  const GArray *scores = clew_profile_get_scores (clew_store_get_player (self->store));
  const ClewScore *latest = clew_find_latest_score (scores, NULL);

  if (!self->table_is_chosen && latest != NULL)
    self->table = clew_table_get_id (clew_table_get_listed (clew_table_from_id (latest->table)));
  refresh (self, TRUE);
}

void
clew_leaderboard_window_show_table (ClewLeaderboardWindow *self, const char *table_id)
{
  if (clew_table_from_id (table_id).kind == NULL)
    return;

  self->table = clew_table_get_id (clew_table_get_listed (clew_table_from_id (table_id)));
  self->table_is_chosen = TRUE;
  refresh (self, FALSE);
}

static void
on_selection_changed (ClewLeaderboardWindow *self)
{
  const ClewStanding *selected = clew_standings_view_get_selected (self->view);

  if (selected == NULL)
    return;

  g_autofree char *caption = clew_progress_chart_show (
    self->chart, clew_store_find (self->store, selected->player_id), self->table);

  gtk_label_set_text (self->chart_caption, selected->kind->totals == NULL ? caption : "");
}

static void
add_table (GMenu *menu, ClewTable table)
{
  g_autofree char *label =
    table.kind->totals != NULL ? clew_table_name (table) : clew_table_name_variant (table);
  g_autofree char *action = g_strconcat ("win.table::", clew_table_get_id (table), NULL);

  g_menu_append (menu, label, action);
}

static void
add_kind (ClewLeaderboardWindow *self, GMenu *menu, const ClewTableKind *kind)
{
  if (kind->is_per_level || kind->is_unlisted)
    return;
  if (kind->totals != NULL)
    {
      add_table (menu, (ClewTable){ kind });
      return;
    }

  g_autoptr (GMenu) submenu = g_menu_new ();

  for (guint variant = 0; variant < kind->n_variants; variant++)
    add_table (submenu, (ClewTable){ kind, variant });
  if (clew_table_kind_is_daily (kind))
    {
      g_autoptr (GPtrArray) days =
        clew_standings_list_days (self->store, kind, clew_day_of (g_get_real_time ()));

      for (guint i = 0; i < days->len; i++)
        add_table (submenu, clew_table_from_id (days->pdata[i]));
    }
  g_menu_append_submenu (menu, _ (kind->name), G_MENU_MODEL (submenu));
}

static void
build_table_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GPtrArray) kinds = clew_table_kinds_list ();

  /* The days' puzzles come last. */
  for (gboolean daily = FALSE; daily <= TRUE; daily++)
    for (guint i = 0; i < kinds->len; i++)
      if (clew_table_kind_is_daily (kinds->pdata[i]) == daily)
        add_kind (self, menu, kinds->pdata[i]);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_table (GSimpleAction *action, GVariant *id, gpointer self)
{
  clew_leaderboard_window_show_table (self, g_variant_get_string (id, NULL));
}

/* Passes the selected run to the application's action of the same name. */
static void
on_run_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const ClewStanding *selected =
    clew_standings_view_get_selected (CLEW_LEADERBOARD_WINDOW (self)->view);

  if (selected != NULL)
    g_action_group_activate_action (
      G_ACTION_GROUP (gtk_window_get_application (self)), g_action_get_name (G_ACTION (action)),
      g_variant_new ("(ss)", selected->player_id, selected->score.run_id));
}

static gboolean
write_csv (gpointer standings, ClewWork *work, GError **error)
{
  g_autoptr (GBytes) csv = clew_standings_to_csv (standings);

  return clew_work_save (work, csv, error);
}

static void
on_exported (ClewToasts *toasts, ClewWriting *writing)
{
  g_autofree char *name = g_file_get_parse_name (clew_writing_get_work (writing)->file);
  g_autofree char *message = g_strdup_printf (_ ("Exported to “%s”"), name);

  clew_show_toast (toasts, message);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ClewLeaderboardWindow *self = window;
  g_autofree char *stem = g_strconcat ("clew-", self->table, NULL);
  const ClewOutput output = {
    _ ("Export Table"), g_intern_string (stem),        "csv",
    write_csv,          g_array_ref (self->standings), (GDestroyNotify) g_array_unref
  };
  g_autoptr (ClewWriting) writing = clew_writing_new (window, &output);

  g_signal_connect (writing, "placed", G_CALLBACK (clew_writing_start), NULL);
  g_signal_connect_object (writing, "written", G_CALLBACK (on_exported), self->toasts,
                           G_CONNECT_SWAPPED);
  clew_writing_choose_file (writing);
}

static void
clew_leaderboard_window_dispose (GObject *object)
{
  ClewLeaderboardWindow *self = CLEW_LEADERBOARD_WINDOW (object);

  if (self->store != NULL)
    g_signal_handlers_disconnect_by_data (self->store, self);
  g_clear_object (&self->store);
  g_clear_pointer (&self->standings, g_array_unref);
  G_OBJECT_CLASS (clew_leaderboard_window_parent_class)->dispose (object);
}

static void
clew_leaderboard_window_class_init (ClewLeaderboardWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_leaderboard_window_dispose;
  g_type_ensure (CLEW_TYPE_NOTICE);
  g_type_ensure (CLEW_TYPE_PROGRESS_CHART);
  g_type_ensure (CLEW_TYPE_STANDINGS_VIEW);
  g_type_ensure (CLEW_TYPE_TOASTS);
  gtk_widget_class_set_template_from_resource (widget_class, CLEW_APP_PATH
                                               "/leaderboard/clew-leaderboard-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, table_label);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, table_button);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, only_me_button);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, all_runs_button);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, empty_page);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, play_button);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, results);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, run_buttons);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, view);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, chart_caption);
  gtk_widget_class_bind_template_child (widget_class, ClewLeaderboardWindow, chart);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
}

static void
clew_leaderboard_window_init (ClewLeaderboardWindow *self)
{
  static const GActionEntry actions[] = {
    { "table", on_table, "s", "''" },
    { "export", on_export },
    { "watch-run", on_run_action },
    { "race-run", on_run_action },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  clew_remember_size (self, "leaderboard");
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_menu_button_set_create_popup_func (self->table_button, build_table_menu, self, NULL);
  self->table =
    clew_table_get_id ((ClewTable){ clew_mode_for_recipe (&(ClewRecipe){ 0 })->tables[0] });
}

ClewLeaderboardWindow *
clew_leaderboard_window_new (GtkApplication *application, ClewStore *store)
{
  ClewLeaderboardWindow *self =
    g_object_new (CLEW_TYPE_LEADERBOARD_WINDOW, "application", application, NULL);

  self->store = g_object_ref (store);
  clew_notice_watch (self->notice, clew_store_get_disk (store));
  g_signal_connect_swapped (store, "changed", G_CALLBACK (on_store_changed), self);
  on_store_changed (self);
  return self;
}
