/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cells that wait their turn: first in, first out. */

#pragma once

#include "clew-maze.h"

/* It borrows its memory, which must have a place for each cell that is ever pushed. */
typedef struct
{
  ClewCell *head;
  ClewCell *tail;
} ClewCellQueue;

static inline ClewCellQueue
clew_cell_queue_in (ClewCell *memory)
{
  return (ClewCellQueue){ memory, memory };
}

static inline guint
clew_cell_queue_length (const ClewCellQueue *queue)
{
  return queue->tail - queue->head;
}

static inline gboolean
clew_cell_queue_is_empty (const ClewCellQueue *queue)
{
  return queue->head >= queue->tail;
}

static inline void
clew_cell_queue_push (ClewCellQueue *queue, ClewCell cell)
{
  *queue->tail++ = cell;
}

static inline ClewCell
clew_cell_queue_pop (ClewCellQueue *queue)
{
  return *queue->head++;
}
