/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A word, as the outline of a maze. */

#pragma once

#include "clew-mask.h"

#define CLEW_MASK_MAX_LETTERS 16

/* Fails if @word is blank or too long, or no font has its letters. */
gboolean clew_mask_set_word (ClewMask *mask, const char *word, GError **error);
