/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-heap.h"

#define POOL_STEP 32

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
  g_free (heap->pool);
  g_free (heap);
}

void
clew_heap_clear (ClewHeap *heap)
{
  *heap = (ClewHeap){
    .tree = { heap->tree.ranks, .capacity = heap->tree.capacity },
    .aside = { heap->aside.ranks, .capacity = heap->aside.capacity },
    .pool = heap->pool,
    .pool_capacity = heap->pool_capacity,
  };
}

void
clew_heap_grow_pool (ClewHeap *heap)
{
  const gsize first_new = MAX (1, heap->pool_length);

  heap->pool_length += POOL_STEP;
  if (heap->pool_length > heap->pool_capacity)
    {
      heap->pool_capacity = 2 * heap->pool_length;
      heap->pool = g_renew (ClewBucketEntry, heap->pool, heap->pool_capacity);
    }
  for (gsize place = heap->pool_length; place-- > first_new;)
    {
      heap->pool[place].next = heap->first_free;
      heap->first_free = place;
    }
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

/* Moves on to the next bucket that has entries, and returns the place of its first. */
static gsize
take_next_bucket (ClewHeap *heap)
{
  const guint from = heap->present % CLEW_HEAP_N_BUCKETS;
  guint word = from / CLEW_HEAP_WORD_BITS;
  guint64 filled = heap->filled[word] & G_MAXUINT64 << from % CLEW_HEAP_WORD_BITS;

  for (; filled == 0; filled = heap->filled[word])
    word = (word + 1) % G_N_ELEMENTS (heap->filled);

  const guint bucket = word * CLEW_HEAP_WORD_BITS + __builtin_ctzll (filled);
  const gsize first = heap->firsts[bucket];

  heap->present += (bucket - from) % CLEW_HEAP_N_BUCKETS;
  heap->filled[word] ^= (guint64) 1 << bucket % CLEW_HEAP_WORD_BITS;
  heap->firsts[bucket] = 0;
  return first;
}

/* The stack, as sorted runs that lie one on another. Each is less than half the one below. */
typedef struct
{
  ClewRank *stack;
  gsize bounds[64]; /* run N lies between bound N and the next */
  guint n_runs;
} Runs;

static gsize
run_length (const Runs *runs, guint run)
{
  return runs->bounds[run + 1] - runs->bounds[run];
}

/* The room above the runs holds a copy of the upper one meanwhile. */
static void
merge_top_runs (Runs *runs)
{
  const gsize end = runs->bounds[runs->n_runs];
  const ClewRank *lower = &runs->stack[runs->bounds[runs->n_runs - 2]];
  ClewRank *merged = &runs->stack[runs->bounds[runs->n_runs - 2]];
  ClewRank *upper = &runs->stack[end];
  gsize n_lower = run_length (runs, runs->n_runs - 2);
  gsize n_upper = run_length (runs, runs->n_runs - 1);

  memcpy (upper, upper - n_upper, n_upper * sizeof *upper);
  while (n_lower > 0 && n_upper > 0)
    {
      ClewRank *place = &merged[n_lower + n_upper - 1];

      *place = clew_rank_is_before (lower[n_lower - 1], upper[n_upper - 1]) ? lower[--n_lower]
                                                                            : upper[--n_upper];
    }
  memcpy (merged, upper, n_upper * sizeof *upper);
  runs->bounds[--runs->n_runs] = end;
}

void
clew_heap_open_next_bucket (ClewHeap *heap)
{
  while (heap->aside.capacity < 2 * heap->n_in_ring)
    clew_ranks_grow (&heap->aside);

  const gsize first = take_next_bucket (heap);
  ClewBucketEntry *pool = heap->pool;
  Runs runs;
  gsize place = first;
  gsize last = 0;

  runs.stack = heap->aside.ranks;
  runs.bounds[0] = runs.n_runs = 0;
  do
    {
      ClewRank *run = &runs.stack[runs.bounds[runs.n_runs]];
      gsize length = 0;

      for (; place != 0 && clew_ranks_slip_in (run, length, pool[place].rank); length++)
        {
          last = place;
          place = pool[place].next;
        }
      runs.bounds[runs.n_runs + 1] = runs.bounds[runs.n_runs] + length;
      runs.n_runs++;
      while (runs.n_runs > 1 && (place == 0 || 2 * run_length (&runs, runs.n_runs - 1) >=
                                                 run_length (&runs, runs.n_runs - 2)))
        merge_top_runs (&runs);
    }
  while (place != 0);
  pool[last].next = heap->first_free;
  heap->first_free = first;
  heap->aside.length = runs.bounds[1];
  heap->n_in_ring -= heap->aside.length;
}
