/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "saves/clew-saves-page.h"

#include "common/clew-widgets.h"
#include "saves/clew-save-row.h"

struct _ClewSavesPage
{
  AdwBin parent_instance;
  GtkWidget *empty_page;
  GtkWidget *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (ClewSavesPage, clew_saves_page, ADW_TYPE_BIN)

static GtkWidget *
create_row (gpointer save, gpointer user_data)
{
  return clew_save_row_new (save);
}

static void
update_emptiness (ClewSavesPage *self)
{
  const gboolean empty = gtk_list_box_get_row_at_index (self->list, 0) == NULL;

  gtk_widget_set_visible (self->empty_page, empty);
  gtk_widget_set_visible (self->scroller, !empty);
}

static void
clew_saves_page_class_init (ClewSavesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/saves/clew-saves-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewSavesPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, ClewSavesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, ClewSavesPage, list);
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

  gtk_list_box_bind_model (self->list, clew_shelf_get_saves (shelf), create_row, NULL, NULL);
  g_signal_connect_object (clew_shelf_get_saves (shelf), "items-changed",
                           G_CALLBACK (update_emptiness), self, G_CONNECT_SWAPPED);
  update_emptiness (self);
  return GTK_WIDGET (self);
}
