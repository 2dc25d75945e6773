/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "leaderboard/clew-standings-view.h"

#include "common/clew-pager.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "profiles/clew-avatar.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *row;
  GtkWidget *avatar; /* an AdwBin */
  GtkLabel *cells[CLEW_N_COLUMNS];
} Row;

struct _ClewStandingsView
{
  AdwBin parent_instance;
  GArray *standings;
  ClewStore *store;
  guint first;               /* the index of the page's first row */
  const ClewTableKind *kind; /* NULL while there are no rows */
  ClewColumn sort;
  gboolean reversed;

  GtkSizeGroup *widths[CLEW_N_COLUMNS];
  GtkLabel *headings[CLEW_N_COLUMNS];
  Row rows[CLEW_PAGE_ROWS];
  GtkBox *header;
  GtkListBox *list;
  ClewPager *pager;
};

G_DEFINE_FINAL_TYPE (ClewStandingsView, clew_standings_view, ADW_TYPE_BIN)

static guint sort_changed_signal;
static guint selection_changed_signal;

static const char *
column_title (ClewStandingsView *self, ClewColumn column)
{
  static const char *const titles[CLEW_N_COLUMNS] = { N_ ("Rank"),  N_ ("Player"), N_ ("Time"),
                                                      N_ ("Steps"), N_ ("Hints"),  N_ ("Date") };

  return _ (column == CLEW_COLUMN_TALLY && self->kind != NULL ? self->kind->tally_name
                                                              : titles[column]);
}

static gboolean
has_column (ClewStandingsView *self, ClewColumn column)
{
  if (self->kind == NULL)
    return TRUE;
  if (column == CLEW_COLUMN_TIME)
    return !self->kind->mode->in_turns;
  return column != CLEW_COLUMN_HINTS || self->kind->counts_hints;
}

static void
update_headings (ClewStandingsView *self)
{
  for (ClewColumn column = 0; column < CLEW_N_COLUMNS; column++)
    {
      GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (self->headings[column]));
      const char *arrow = self->reversed ? "▴" : "▾";
      g_autofree char *name = g_strdup_printf (_ ("Sort by %s"), column_title (self, column));

      clew_label_printf (self->headings[column], "%s%s",
                         column == CLEW_COLUMN_RANK ? "#" : column_title (self, column),
                         column == self->sort ? arrow : "");
      clew_name_control (button, name);
      gtk_widget_set_visible (button, has_column (self, column));
    }
}

static GtkLabel *
new_cell (ClewColumn column)
{
  const gboolean is_name = column == CLEW_COLUMN_PLAYER;

  return g_object_new (GTK_TYPE_LABEL, "xalign", column <= CLEW_COLUMN_PLAYER ? 0.0F : 1.0F,
                       "hexpand", is_name, "ellipsize",
                       is_name ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
}

static void
build_row (ClewStandingsView *self, Row *row)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  row->avatar = adw_bin_new ();
  for (ClewColumn column = 0; column < CLEW_N_COLUMNS; column++)
    {
      row->cells[column] = new_cell (column);
      if (column == CLEW_COLUMN_PLAYER)
        gtk_box_append (box, row->avatar);
      else
        gtk_size_group_add_widget (self->widths[column], GTK_WIDGET (row->cells[column]));
      gtk_box_append (box, GTK_WIDGET (row->cells[column]));
    }
  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  gtk_list_box_append (self->list, row->row);
}

static void
fill_row (ClewStandingsView *self, Row *row, const ClewStanding *standing)
{
  const ClewScore *score = &standing->score;
  ClewProfile *profile = clew_store_find (self->store, standing->player_id);
  g_autofree char *time = clew_format_time (score->ticks);
  g_autofree char *date = clew_format_date (score->time);
  g_autoptr (GString) spoken = g_string_new (NULL);

  adw_bin_set_child (ADW_BIN (row->avatar), clew_avatar_new (profile));
  clew_label_printf (row->cells[CLEW_COLUMN_RANK], "%u", standing->rank);
  gtk_label_set_text (row->cells[CLEW_COLUMN_PLAYER], standing->player_name);
  gtk_label_set_text (row->cells[CLEW_COLUMN_TIME], time);
  clew_label_printf (row->cells[CLEW_COLUMN_TALLY], "%s%u",
                     standing->kind->tally_is_excess ? "+" : "", standing->kind->get_tally (score));
  clew_label_printf (row->cells[CLEW_COLUMN_HINTS], "%u", score->hints);
  gtk_label_set_text (row->cells[CLEW_COLUMN_DATE], date);
  clew_set_style_class (row->row, "own", profile == clew_store_get_player (self->store));

  for (ClewColumn column = 0; column < CLEW_N_COLUMNS; column++)
    {
      gtk_widget_set_visible (GTK_WIDGET (row->cells[column]), has_column (self, column));
      if (has_column (self, column))
        g_string_append_printf (spoken, "%s: %s. ", column_title (self, column),
                                gtk_label_get_text (row->cells[column]));
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken->str, -1);
}

static void
show_page_of (ClewStandingsView *self, guint selected)
{
  const guint total = self->standings->len;

  self->first = clew_pager_go_to (self->pager, selected, total);
  gtk_list_box_unselect_all (self->list);
  for (guint i = 0; i < CLEW_PAGE_ROWS; i++)
    {
      Row *row = &self->rows[i];
      const gboolean used = self->first + i < total;

      if (used && row->row == NULL)
        build_row (self, row);
      if (used)
        fill_row (self, row, &g_array_index (self->standings, ClewStanding, self->first + i));
      if (row->row != NULL)
        gtk_widget_set_visible (row->row, used);
    }
  if (total > 0)
    gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (self->rows[selected - self->first].row));

  g_signal_emit (self, selection_changed_signal, 0);
}

const ClewStanding *
clew_standings_view_get_selected (ClewStandingsView *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  const guint index = self->first + (row != NULL ? gtk_list_box_row_get_index (row) : 0);

  return self->standings != NULL && index < self->standings->len
           ? &g_array_index (self->standings, ClewStanding, index)
           : NULL;
}

GArray *
clew_standings_view_show (ClewStandingsView *self,
                          ClewStore *store,
                          const ClewStandingsQuery *query,
                          gboolean keep_place)
{
  const ClewStanding *shown = keep_place ? clew_standings_view_get_selected (self) : NULL;
  const ClewStanding before = shown != NULL ? *shown : (ClewStanding){ 0 };

  /* First, so that a long table is not held twice. */
  g_clear_pointer (&self->standings, g_array_unref);

  GArray *standings = self->standings = clew_standings_new (store, query);
  guint selected = 0;

  /* The chart follows the selection, so the player's own run is the one to start on. */
  for (guint i = MIN (standings->len, CLEW_PAGE_ROWS); i > 0; i--)
    if (g_str_equal (g_array_index (standings, ClewStanding, i - 1).player_id,
                     clew_profile_get_id (clew_store_get_player (store))))
      selected = i - 1;

  for (guint i = 0; keep_place && i < standings->len; i++)
    {
      const ClewStanding *standing = &g_array_index (standings, ClewStanding, i);

      if (standing->score.run_id == before.score.run_id && standing->player_id == before.player_id)
        selected = i;
    }

  g_set_object (&self->store, store);
  self->kind = standings->len > 0 ? g_array_index (standings, ClewStanding, 0).kind : NULL;
  update_headings (self);
  show_page_of (self, selected);
  return standings;
}

void
clew_standings_view_get_sort (ClewStandingsView *self, ClewStandingsQuery *query)
{
  query->sort = self->sort;
  query->reversed = self->reversed;
}

static void
on_sort (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ClewStandingsView *self = CLEW_STANDINGS_VIEW (widget);
  const ClewColumn column = MIN (g_variant_get_uint32 (parameter), CLEW_N_COLUMNS - 1);

  self->reversed = column == self->sort && !self->reversed;
  self->sort = column;
  g_signal_emit (self, sort_changed_signal, 0);
}

static void
on_row_selected (ClewStandingsView *self, GtkListBoxRow *row)
{
  if (row != NULL)
    g_signal_emit (self, selection_changed_signal, 0);
}

static void
clew_standings_view_finalize (GObject *object)
{
  ClewStandingsView *self = CLEW_STANDINGS_VIEW (object);

  for (ClewColumn column = 0; column < CLEW_N_COLUMNS; column++)
    g_object_unref (self->widths[column]);
  g_clear_pointer (&self->standings, g_array_unref);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (clew_standings_view_parent_class)->finalize (object);
}

static void
clew_standings_view_class_init (ClewStandingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_standings_view_finalize;
  sort_changed_signal = g_signal_new ("sort-changed", CLEW_TYPE_STANDINGS_VIEW, G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  selection_changed_signal = g_signal_new ("selection-changed", CLEW_TYPE_STANDINGS_VIEW,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (CLEW_TYPE_PAGER);
  gtk_widget_class_install_action (widget_class, "standings.sort", "u", on_sort);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/leaderboard/clew-standings-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewStandingsView, header);
  gtk_widget_class_bind_template_child (widget_class, ClewStandingsView, list);
  gtk_widget_class_bind_template_child (widget_class, ClewStandingsView, pager);
  gtk_widget_class_bind_template_callback (widget_class, show_page_of);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
clew_standings_view_init (ClewStandingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (ClewColumn column = 0; column < CLEW_N_COLUMNS; column++)
    {

      self->headings[column] = new_cell (column);

      GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "child", self->headings[column], "has-frame", FALSE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", column);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "standings.sort");
      gtk_box_append (self->header, button);
      self->widths[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
      gtk_size_group_add_widget (self->widths[column], button);
    }
}
