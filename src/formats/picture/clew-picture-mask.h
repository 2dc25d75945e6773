/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dark part of a picture, as the outline of a maze. These calls block. */

#pragma once

#include "clew-mask.h"

#include <gio/gio.h>

/* A larger picture is shrunk to @max_dots. The error names the file. */
gboolean clew_mask_load_picture (ClewMask *mask,
                                 GFile *file,
                                 int max_dots,
                                 GCancellable *cancellable,
                                 GError **error);
