/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libadwaita can crash if a toast is dismissed while one is sliding in or out, so the guard makes
 * the dismissal wait. Every version from 1.2 to 1.9 needs it. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_TOAST_GUARD (clew_toast_guard_get_type ())
G_DECLARE_FINAL_TYPE (ClewToastGuard, clew_toast_guard, CLEW, TOAST_GUARD, GObject)

ClewToastGuard *clew_toast_guard_new (AdwToastOverlay *overlay);

/* Call it just before adding @toast, which has a custom title, to the overlay. */
void clew_toast_guard_watch (ClewToastGuard *self, AdwToast *toast);
