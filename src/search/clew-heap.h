/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A priority queue of cells, which GLib lacks. The lowest rank leaves first.
 *
 * It is a binary heap with two short cuts, which change its speed and never its order:
 *
 * - A best-first search often takes out next what it has just put in. So the lowest entries are
 *   put aside, on a sorted stack, if their place in it is near the top.
 * - Most other entries cost at most a few steps more than the present one. They wait unsorted in a
 *   ring of buckets, each for a narrow range of priorities. When the stack runs out, the next
 *   bucket is put aside. Its entries come nearly in order, so that takes little sorting.
 *
 * The first to leave is the lower of the stack's top and the tree's root. */

#pragma once

#include "clew-moves.h"

#define CLEW_RANK_CELL_BITS 26

#define CLEW_HEAP_WORD_BITS 64

/* The ring spans four steps. */
#define CLEW_HEAP_N_BUCKETS 512
#define CLEW_HEAP_BUCKET_WIDTH (CLEW_COST_STRAIGHT / 128)

/* How far below the top of the stack an entry may be slipped in. */
#define CLEW_HEAP_REACH 8

typedef struct
{
  guint64 priority;
  guint64 tie; /* its lowest bits are the cell, which so decides last */
} ClewRank;

typedef struct
{
  ClewRank *ranks;
  gsize length;
  gsize capacity;
} ClewRanks;

/* Links are places in the pool. Place 0 is never used, and ends a list. */
typedef struct
{
  ClewRank rank;
  gsize next;
} ClewBucketEntry;

typedef struct
{
  gsize length; /* of all three parts */
  ClewRanks tree;
  ClewRanks aside;

  guint64 present; /* the stack holds nothing beyond this bucket, and the ring nothing up to it */
  gsize n_in_ring;
  ClewBucketEntry *pool;
  gsize pool_capacity;
  gsize pool_length;
  gsize first_free;
  guint64 filled[CLEW_HEAP_N_BUCKETS / CLEW_HEAP_WORD_BITS]; /* a bit a bucket */
  guint32 firsts[CLEW_HEAP_N_BUCKETS];
} ClewHeap;

ClewHeap *clew_heap_new (void);
void clew_heap_free (ClewHeap *heap);
void clew_heap_clear (ClewHeap *heap);

/* The slow halves of pushing and popping. */
void clew_ranks_grow (ClewRanks *list);
void clew_ranks_insert (ClewRanks *list, guint64 priority, guint64 tie);
guint64 clew_ranks_take_root (ClewRanks *list);
void clew_heap_grow_pool (ClewHeap *heap);
void clew_heap_open_next_bucket (ClewHeap *heap);

/* @tie has 38 bits. */
static inline ClewRank
clew_rank (guint64 priority, guint64 tie, ClewCell cell)
{
  return (ClewRank){ priority, tie << CLEW_RANK_CELL_BITS | cell };
}

/* A*'s order: by f = g + h, then the lower h, which is the higher g, then the earlier cell. The
 * bits of g that do not fit are worth less than 1/512 of a step. */
static inline ClewRank
clew_rank_by_total (ClewCost g, ClewCost h, ClewCell cell)
{
  return clew_rank (g + h, ~g >> 20, cell);
}

static inline gboolean
clew_rank_is_before (ClewRank a, ClewRank b)
{
  /* The same as comparing one field and then the other, without a branch to guess. */
  return a.priority < b.priority + (a.tie < b.tie);
}

static inline gboolean
clew_heap_is_empty (const ClewHeap *heap)
{
  return heap->length == 0;
}

static inline void
clew_heap_put_in_bucket (ClewHeap *heap, guint bucket, ClewRank rank)
{
  if (G_UNLIKELY (heap->first_free == 0))
    clew_heap_grow_pool (heap);

  const gsize place = heap->first_free;

  heap->first_free = heap->pool[place].next;
  heap->pool[place] = (ClewBucketEntry){ rank, heap->firsts[bucket] };
  heap->firsts[bucket] = place;
  heap->filled[bucket / CLEW_HEAP_WORD_BITS] |= (guint64) 1 << bucket % CLEW_HEAP_WORD_BITS;
  heap->n_in_ring++;
}

/* Slips @rank into the @stack of @length entries, which has room, unless its place is out of reach.
 */
static inline gboolean
clew_ranks_slip_in (ClewRank *stack, gsize length, ClewRank rank)
{
  if (length > 0 && clew_rank_is_before (stack[length - 1], rank))
    {
      if (length > CLEW_HEAP_REACH &&
          clew_rank_is_before (stack[length - 1 - CLEW_HEAP_REACH], rank))
        return FALSE;

      do
        stack[length] = stack[length - 1];
      while (--length > 0 && clew_rank_is_before (stack[length - 1], rank));
    }
  stack[length] = rank;
  return TRUE;
}

G_ALWAYS_INLINE static inline void
clew_heap_push_rank (ClewHeap *heap, ClewRank rank)
{
  const guint64 bucket = rank.priority / CLEW_HEAP_BUCKET_WIDTH;
  ClewRanks *aside = &heap->aside;

  heap->length++;
  if (bucket > heap->present)
    {
      if (G_LIKELY (bucket - heap->present < CLEW_HEAP_N_BUCKETS))
        {
          clew_heap_put_in_bucket (heap, bucket % CLEW_HEAP_N_BUCKETS, rank);
          return;
        }
      if (heap->n_in_ring > 0 || aside->length > 0)
        {
          clew_ranks_insert (&heap->tree, rank.priority, rank.tie);
          return;
        }
      heap->present = bucket;
    }

  if (G_UNLIKELY (aside->length == aside->capacity))
    clew_ranks_grow (aside);
  if (clew_ranks_slip_in (aside->ranks, aside->length, rank))
    aside->length++;
  else
    clew_ranks_insert (&heap->tree, rank.priority, rank.tie);
}

G_ALWAYS_INLINE static inline ClewCell
clew_heap_pop (ClewHeap *heap)
{
  ClewRanks *aside = &heap->aside;

  if (aside->length == 0 && heap->n_in_ring > 0)
    clew_heap_open_next_bucket (heap);

  const gboolean aside_first =
    heap->tree.length == 0 ||
    (aside->length > 0 &&
     clew_rank_is_before (aside->ranks[aside->length - 1], heap->tree.ranks[0]));
  const guint64 tie =
    aside_first ? aside->ranks[--aside->length].tie : clew_ranks_take_root (&heap->tree);

  heap->length--;
  return tie & ((1U << CLEW_RANK_CELL_BITS) - 1);
}

/* Among equal priorities the lowest cell leaves first. */
static inline void
clew_heap_push (ClewHeap *heap, ClewCell cell, guint64 priority)
{
  clew_heap_push_rank (heap, clew_rank (priority, 0, cell));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewHeap, clew_heap_free)
