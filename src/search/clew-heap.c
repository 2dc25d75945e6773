/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-heap.h"

ClewHeap *
clew_heap_new (void)
{
  return g_new0 (ClewHeap, 1);
}

void
clew_heap_free (ClewHeap *heap)
{
  g_free (heap->tree.ranks);
  g_free (heap->aside.ranks);
  g_free (heap);
}

void
clew_heap_clear (ClewHeap *heap)
{
  heap->tree.length = 0;
  heap->aside.length = 0;
}

void
clew_ranks_grow (ClewRanks *list)
{
  list->capacity = MAX (64, 2 * list->capacity);
  list->ranks = g_renew (ClewRank, list->ranks, list->capacity);
}

static inline void
sift_up (ClewRank *tree, gsize hole, ClewRank rank)
{
  for (; hole > 0 && clew_rank_is_before (rank, tree[(hole - 1) / 2]); hole = (hole - 1) / 2)
    tree[hole] = tree[(hole - 1) / 2];
  tree[hole] = rank;
}

void
clew_ranks_insert (ClewRanks *list, guint64 priority, guint64 tie)
{
  if (G_UNLIKELY (list->length == list->capacity))
    clew_ranks_grow (list);
  sift_up (list->ranks, list->length++, (ClewRank){ priority, tie });
}

guint64
clew_ranks_take_root (ClewRanks *list)
{
  ClewRank *tree = list->ranks;
  const guint64 root = tree[0].tie;
  const gsize length = --list->length;
  gsize hole = 0;

  /* The last entry belongs near the bottom, so the hole goes all the way down first. */
  for (gsize child = 1; child < length; child = 2 * hole + 1)
    {
      child += clew_rank_is_before (tree[child + 1], tree[child]);
      tree[hole] = tree[child];
      hole = child;
    }
  if (hole < length)
    sift_up (tree, hole, tree[length]);
  return root;
}
