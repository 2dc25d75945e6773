/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bar that shows what went wrong with stored files, until it is dismissed. */

#pragma once

#include "clew-disk.h"

#include <adwaita.h>

#define CLEW_TYPE_NOTICE (clew_notice_get_type ())
G_DECLARE_FINAL_TYPE (ClewNotice, clew_notice, CLEW, NOTICE, AdwBin)

void clew_notice_watch (ClewNotice *self, ClewDisk *disk);
