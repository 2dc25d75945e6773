/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "clew-source.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The pixels of the @source, the right way up. */
GdkPixbuf *clew_picture_decode (const ClewSource *source, GError **error);
