/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-notice.h"

#include "common/clew-widgets.h"
#include "compat/clew-access.h"

struct _ClewNotice
{
  AdwBin parent_instance;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (ClewNotice, clew_notice, ADW_TYPE_BIN)

static void
on_problem (ClewNotice *self, const char *message)
{
  g_autofree char *text = gtk_widget_get_visible (GTK_WIDGET (self))
                            ? g_strjoin ("\n", gtk_label_get_text (self->label), message, NULL)
                            : g_strdup (message);

  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  clew_announce (GTK_WIDGET (self), message);
}

static void
on_dismiss (GtkWidget *self)
{
  gtk_widget_set_visible (self, FALSE);
}

void
clew_notice_watch (ClewNotice *self, ClewDisk *disk)
{
  g_signal_connect_object (disk, "problem", G_CALLBACK (on_problem), self, G_CONNECT_SWAPPED);
}

static void
clew_notice_class_init (ClewNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/common/clew-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewNotice, label);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
}

static void
clew_notice_init (ClewNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
