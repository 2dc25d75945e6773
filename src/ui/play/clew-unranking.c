/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-unranking.h"

#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

#define CLEW_TYPE_REQUEST (clew_request_get_type ())
G_DECLARE_FINAL_TYPE (ClewRequest, clew_request, CLEW, REQUEST, GObject)

struct _ClewRequest
{
  GObject parent_instance;
  GtkWidget *widget; /* weak */
  GObject *subject;
  ClewGoOnFunc go_on;
};

G_DEFINE_FINAL_TYPE (ClewRequest, clew_request, G_TYPE_OBJECT)

static void
clew_request_finalize (GObject *object)
{
  ClewRequest *self = CLEW_REQUEST (object);

  g_clear_weak_pointer (&self->widget);
  g_object_unref (self->subject);
  G_OBJECT_CLASS (clew_request_parent_class)->finalize (object);
}

static void
clew_request_class_init (ClewRequestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_request_finalize;
}

static void
clew_request_init (ClewRequest *self)
{
}

static void
on_agreed (ClewRequest *self)
{
  if (self->widget != NULL)
    self->go_on (self->widget, self->subject);
}

void
clew_confirm_unranking (gpointer widget,
                        gboolean at_stake,
                        ClewRanking why,
                        ClewGoOnFunc go_on,
                        gpointer subject)
{
  if (!at_stake)
    {
      go_on (widget, subject);
      return;
    }

  ClewRequest *request = g_object_new (CLEW_TYPE_REQUEST, NULL);

  g_set_weak_pointer (&request->widget, widget);
  request->subject = g_object_ref (subject);
  request->go_on = go_on;

  GObject *dialog = clew_confirm_present (widget, _ ("Go On Unranked?"), clew_warn_of_ranking (why),
                                          _ ("_Go On"), G_CALLBACK (on_agreed), request);

  g_object_set_data_full (dialog, "request", request, g_object_unref);
}
