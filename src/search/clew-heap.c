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

/* Returns the index of the new last place. */
static inline gsize
lengthen (ClewRanks *list)
{
  if (G_UNLIKELY (list->length == list->capacity))
    {
      list->capacity = MAX (64, 2 * list->capacity);
      list->ranks = g_renew (ClewRank, list->ranks, list->capacity);
    }
  return list->length++;
}

static inline void
sift_up (ClewRank *tree, gsize hole, ClewRank rank)
{
  for (; hole > 0 && clew_rank_is_before (rank, tree[(hole - 1) / 2]); hole = (hole - 1) / 2)
    tree[hole] = tree[(hole - 1) / 2];
  tree[hole] = rank;
}

void
clew_heap_push_rank (ClewHeap *heap, ClewRank rank)
{
  ClewRanks *aside = &heap->aside;

  if (aside->length == 0 || clew_rank_is_before (rank, aside->ranks[aside->length - 1]))
    {
      const gsize top = lengthen (aside);

      aside->ranks[top] = rank;
    }
  else
    {
      const gsize hole = lengthen (&heap->tree);

      sift_up (heap->tree.ranks, hole, rank);
    }
}

static ClewRank
take_root (ClewRanks *list)
{
  ClewRank *tree = list->ranks;
  const ClewRank root = tree[0];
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

ClewCell
clew_heap_pop (ClewHeap *heap)
{
  ClewRanks *aside = &heap->aside;
  const gboolean aside_first =
    heap->tree.length == 0 ||
    (aside->length > 0 &&
     clew_rank_is_before (aside->ranks[aside->length - 1], heap->tree.ranks[0]));
  const ClewRank first = aside_first ? aside->ranks[--aside->length] : take_root (&heap->tree);

  return first.tie & ((1U << CLEW_RANK_CELL_BITS) - 1);
}
