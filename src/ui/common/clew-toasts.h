/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Toasts whose messages are plain text. Every toast in Clew goes through here. */

#pragma once

#include <adwaita.h>

/* Takes the place of the last message, if that is still there. */
void clew_show_toast (AdwToastOverlay *overlay, const char *message);
void clew_show_toast_with_button (AdwToastOverlay *overlay,
                                  const char *message,
                                  const char *button_label,
                                  const char *action_name);

/* These give that message, if it is still there, one more second or none. */
void clew_hurry_toast (AdwToastOverlay *overlay);
void clew_withdraw_toast (AdwToastOverlay *overlay);

/* Stays until its time is up, whatever messages follow. Returns a toast that @overlay owns. */
AdwToast *clew_offer_undo (AdwToastOverlay *overlay, const char *message);
