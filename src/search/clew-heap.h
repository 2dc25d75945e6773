/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A priority queue of cells, which GLib lacks. The lowest rank leaves first.
 *
 * It is a binary heap with a short cut. A best-first search often takes out next what it has just
 * put in, so an entry that is lower than the last one put aside is put aside too, on a stack that
 * is thereby always sorted. The first to leave is the lower of the two tops. */

#pragma once

#include "clew-moves.h"

#define CLEW_RANK_CELL_BITS 26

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

typedef struct
{
  ClewRanks tree;
  ClewRanks aside;
} ClewHeap;

ClewHeap *clew_heap_new (void);
void clew_heap_free (ClewHeap *heap);
void clew_heap_clear (ClewHeap *heap);

/* The slow halves of pushing and popping. */
void clew_ranks_grow (ClewRanks *list);
void clew_ranks_insert (ClewRanks *list, guint64 priority, guint64 tie);
guint64 clew_ranks_take_root (ClewRanks *list);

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
  return heap->tree.length + heap->aside.length == 0;
}

static inline void
clew_heap_push_rank (ClewHeap *heap, ClewRank rank)
{
  ClewRanks *aside = &heap->aside;

  if (aside->length > 0 && !clew_rank_is_before (rank, aside->ranks[aside->length - 1]))
    {
      clew_ranks_insert (&heap->tree, rank.priority, rank.tie);
      return;
    }

  if (G_UNLIKELY (aside->length == aside->capacity))
    clew_ranks_grow (aside);
  aside->ranks[aside->length++] = rank;
}

static inline ClewCell
clew_heap_pop (ClewHeap *heap)
{
  ClewRanks *aside = &heap->aside;
  const gboolean aside_first =
    heap->tree.length == 0 ||
    (aside->length > 0 &&
     clew_rank_is_before (aside->ranks[aside->length - 1], heap->tree.ranks[0]));
  const guint64 tie =
    aside_first ? aside->ranks[--aside->length].tie : clew_ranks_take_root (&heap->tree);

  return tie & ((1U << CLEW_RANK_CELL_BITS) - 1);
}

/* Among equal priorities the lowest cell leaves first. */
static inline void
clew_heap_push (ClewHeap *heap, ClewCell cell, guint64 priority)
{
  clew_heap_push_rank (heap, clew_rank (priority, 0, cell));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewHeap, clew_heap_free)
