/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files and folders that are there but could not be read, as for want of permission. That is
 * not damage: they stay as they are until they can be. For any thread. */

#pragma once

#include <glib.h>

/* @obstacle is what could not be read: @path itself, or its twin. NULL takes @path off the list. */
void clew_unread_set (const char *path, const char *obstacle);

gboolean clew_unread_contains (const char *path);
gboolean clew_unread_is_empty (void);

/* Tries each again, and drops those that can now be read or are gone. Returns whether any were. */
gboolean clew_unread_recheck (void);
