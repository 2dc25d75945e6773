/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-toasts.h"

#include "compat/clew-access.h"
#include "compat/clew-toast-guard.h"

#include <glib/gi18n.h>

#define MESSAGE_SECONDS 4
#define UNDO_SECONDS 10

struct _ClewToasts
{
  AdwBin parent_instance;
  AdwToastOverlay *overlay;
  ClewToastGuard *guard;
  AdwToast *message;
};

static void clew_toasts_buildable_init (GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ClewToasts,
                               clew_toasts,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      clew_toasts_buildable_init))

static void
on_dismissed (AdwToast *toast, ClewToasts *self)
{
  if (self->message == toast)
    self->message = NULL;
}

static AdwToast *
toast_new (ClewToasts *self, const char *message)
{
  AdwToast *toast = adw_toast_new ("");

  /* A title would be read as markup, and have only one line in a narrow window. */
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                   "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                                   "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                                                   "height-request", 40, "xalign", 0.0F, NULL));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), self, 0);
  clew_toast_guard_watch (self->guard, toast);
  return toast;
}

void
clew_show_toast_with_button (ClewToasts *self,
                             const char *message,
                             const char *button_label,
                             const char *action_name)
{
  if (self->message == NULL)
    self->message = toast_new (self, message);
  else
    {
      gtk_label_set_label (GTK_LABEL (adw_toast_get_custom_title (self->message)), message);
      clew_announce (GTK_WIDGET (self->overlay), message);
      g_object_ref (self->message);
    }

  adw_toast_set_button_label (self->message, button_label);
  adw_toast_set_action_name (self->message, action_name);
  adw_toast_set_timeout (self->message, MESSAGE_SECONDS);
  /* Adding a toast again restarts its timer. */
  adw_toast_overlay_add_toast (self->overlay, self->message);
}

void
clew_show_toast (ClewToasts *self, const char *message)
{
  clew_show_toast_with_button (self, message, NULL, NULL);
}

void
clew_hurry_toast (ClewToasts *self)
{
  AdwToast *toast = self->message;

  if (toast == NULL)
    return;

  adw_toast_set_timeout (toast, 1);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (toast));
}

void
clew_withdraw_toast (ClewToasts *self)
{
  AdwToast *toast = self->message;

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

AdwToast *
clew_offer_undo (ClewToasts *self, const char *message)
{
  AdwToast *toast = toast_new (self, message);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  adw_toast_overlay_add_toast (self->overlay, toast);
  return toast;
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  adw_toast_overlay_set_child (CLEW_TOASTS (buildable)->overlay, GTK_WIDGET (child));
}

static void
clew_toasts_buildable_init (GtkBuildableIface *interface)
{
  interface->add_child = add_child;
}

static void
clew_toasts_finalize (GObject *object)
{
  g_object_unref (CLEW_TOASTS (object)->guard);
  G_OBJECT_CLASS (clew_toasts_parent_class)->finalize (object);
}

static void
clew_toasts_class_init (ClewToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_toasts_finalize;
}

static void
clew_toasts_init (ClewToasts *self)
{
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  self->guard = clew_toast_guard_new (self->overlay);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->overlay));
}
