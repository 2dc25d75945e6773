/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A binary heap of cells, which GLib lacks. The lowest priority leaves first, and among equals
 * the lowest cell. */

#pragma once

#include "clew-maze.h"

typedef struct _ClewHeap ClewHeap;

ClewHeap *clew_heap_new (void);
void clew_heap_free (ClewHeap *heap);

gboolean clew_heap_is_empty (const ClewHeap *heap);
void clew_heap_push (ClewHeap *heap, ClewCell cell, guint64 priority);
ClewCell clew_heap_pop (ClewHeap *heap);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewHeap, clew_heap_free)
