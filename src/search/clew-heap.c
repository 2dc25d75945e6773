/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-heap.h"

typedef struct
{
  guint64 priority;
  ClewCell cell;
} Entry;

struct _ClewHeap
{
  Entry *entries;
  guint length;
  guint capacity;
};

static gboolean
goes_before (Entry a, Entry b)
{
  return a.priority != b.priority ? a.priority < b.priority : a.cell < b.cell;
}

ClewHeap *
clew_heap_new (void)
{
  return g_new0 (ClewHeap, 1);
}

void
clew_heap_free (ClewHeap *heap)
{
  g_free (heap->entries);
  g_free (heap);
}

gboolean
clew_heap_is_empty (const ClewHeap *heap)
{
  return heap->length == 0;
}

void
clew_heap_push (ClewHeap *heap, ClewCell cell, guint64 priority)
{
  const Entry entry = { priority, cell };
  guint hole = heap->length++;

  if (heap->length > heap->capacity)
    {
      heap->capacity = MAX (64, 2 * heap->capacity);
      heap->entries = g_renew (Entry, heap->entries, heap->capacity);
    }

  for (; hole > 0 && goes_before (entry, heap->entries[(hole - 1) / 2]); hole = (hole - 1) / 2)
    heap->entries[hole] = heap->entries[(hole - 1) / 2];
  heap->entries[hole] = entry;
}

ClewCell
clew_heap_pop (ClewHeap *heap)
{
  Entry *entries = heap->entries;
  const ClewCell first = entries[0].cell;
  const Entry last = entries[--heap->length];
  guint hole = 0;

  for (guint child = 1; child < heap->length; child = 2 * hole + 1)
    {
      if (child + 1 < heap->length && goes_before (entries[child + 1], entries[child]))
        child++;
      if (!goes_before (entries[child], last))
        break;
      entries[hole] = entries[child];
      hole = child;
    }
  entries[hole] = last;
  return first;
}
