/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The size that a picture claims, found without decoding it. A loader cannot be relied on to stop
 * once it has begun: the one in the GNOME runtime decodes everything first. */

#pragma once

#include <glib.h>

typedef struct
{
  int width;
  int height;
} ClewPictureSize;

/* Knows PNG, JPEG, GIF, BMP, WebP, TIFF, QOI, AVIF and HEIF. 0 by 0 for anything else. */
ClewPictureSize clew_picture_header_get_size (GBytes *picture);
