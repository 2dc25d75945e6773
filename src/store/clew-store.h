/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything that Clew keeps in its data folder. */

#pragma once

#include "clew-profile.h"

#define CLEW_TYPE_STORE (clew_store_get_type ())
G_DECLARE_FINAL_TYPE (ClewStore, clew_store, CLEW, STORE, GObject)

ClewStore *clew_store_new (const char *folder);

/* These belong to the store. */
ClewDisk *clew_store_get_disk (ClewStore *self);
ClewProfile *clew_store_get_player (ClewStore *self);
