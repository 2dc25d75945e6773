/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "saves/clew-saves-page.h"

#include "common/clew-pager.h"
#include "common/clew-widgets.h"
#include "saves/clew-save-row.h"

struct _ClewSavesPage
{
  AdwBin parent_instance;
  GtkSliceListModel *shown;
  guint wanted_row; /* kept while its page is empty, so that Undo comes back to it */

  GtkWidget *empty_page;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  ClewPager *pager;
};

G_DEFINE_FINAL_TYPE (ClewSavesPage, clew_saves_page, ADW_TYPE_BIN)

static GtkWidget *
create_row (gpointer save, gpointer user_data)
{
  return clew_save_row_new (save);
}

static void
update_page (ClewSavesPage *self)
{
  const guint n_saves = g_list_model_get_n_items (gtk_slice_list_model_get_model (self->shown));

  gtk_slice_list_model_set_offset (self->shown,
                                   clew_pager_go_to (self->pager, self->wanted_row, n_saves));
  gtk_widget_set_visible (self->empty_page, n_saves == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), n_saves > 0);
}

static void
on_turned (ClewSavesPage *self, guint first)
{
  self->wanted_row = first;
  update_page (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
clew_saves_page_finalize (GObject *object)
{
  g_object_unref (CLEW_SAVES_PAGE (object)->shown);
  G_OBJECT_CLASS (clew_saves_page_parent_class)->finalize (object);
}

static void
clew_saves_page_class_init (ClewSavesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_saves_page_finalize;

  g_type_ensure (CLEW_TYPE_PAGER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/saves/clew-saves-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewSavesPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, ClewSavesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, ClewSavesPage, list);
  gtk_widget_class_bind_template_child (widget_class, ClewSavesPage, pager);
  gtk_widget_class_bind_template_callback (widget_class, on_turned);
}

static void
clew_saves_page_init (ClewSavesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
clew_saves_page_new (ClewShelf *shelf)
{
  ClewSavesPage *self = g_object_new (CLEW_TYPE_SAVES_PAGE, NULL);
  GListModel *saves = clew_shelf_get_saves (shelf);

  self->shown = gtk_slice_list_model_new (g_object_ref (saves), 0, CLEW_PAGE_ROWS);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->shown), create_row, NULL, NULL);
  g_signal_connect_object (saves, "items-changed", G_CALLBACK (update_page), self,
                           G_CONNECT_SWAPPED);
  update_page (self);
  return GTK_WIDGET (self);
}
