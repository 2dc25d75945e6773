/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the map, the board and the result all show of a chapter. */

#pragma once

#include "outwit/clew-chapters.h"

#include <gtk/gtk.h>

GtkWidget *clew_cat_portrait_new (const ClewPuzzleCat *cat, int size);

/* Its cat, or in the last chapter several. */
GtkWidget *clew_chapter_portrait_new (ClewChapterId chapter, int size);

/* Names the algorithm, and offers the chapter's last board in the Lab. */
GtkWidget *clew_chapter_lesson_new (ClewChapterId chapter);
