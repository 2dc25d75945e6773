/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Toasts whose messages are plain text. Every toast in Clew goes through here. */

#pragma once

#include <adwaita.h>

/* Shows them over the child that a template gives it. */
#define CLEW_TYPE_TOASTS (clew_toasts_get_type ())
G_DECLARE_FINAL_TYPE (ClewToasts, clew_toasts, CLEW, TOASTS, AdwBin)

/* Takes the place of the last message, if that is still there. */
void clew_show_toast (ClewToasts *self, const char *message);
void clew_show_toast_with_button (ClewToasts *self,
                                  const char *message,
                                  const char *button_label,
                                  const char *action_name);

/* These give that message, if it is still there, one more second or none. */
void clew_hurry_toast (ClewToasts *self);
void clew_withdraw_toast (ClewToasts *self);

/* Stays until its time is up, whatever messages follow. Returns a toast that @self owns. */
AdwToast *clew_offer_undo (ClewToasts *self, const char *message);
