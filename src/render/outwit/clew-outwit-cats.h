/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cats of Outwit's chapters. */

#pragma once

#include "clew-cat.h"
#include "outwit/clew-chapters.h"

/* The last chapter's is a stranger, who stands for any solver that has no chapter. */
extern const ClewCatLook clew_chapter_looks[CLEW_N_CHAPTERS];

/* By its solver, whatever its attention. */
ClewChapterId clew_cat_get_family (const ClewPuzzleCat *cat);
