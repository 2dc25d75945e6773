/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-puzzle-planner.h"

#include "clew-distances.h"
#include "clew-error.h"

#include <glib/gi18n.h>

#define CELL_BITS 8
#define HELD_BITS 2
#define MOVE_BITS 3
#define POSITION_BITS (CELL_BITS + CLEW_PUZZLE_MAX_CATS * (CELL_BITS + HELD_BITS))
#define FIRST_SLOT_BITS 9
#define NODES_BETWEEN_CHECKS 256
#define NO_NODE G_MAXUINT32

G_STATIC_ASSERT (CLEW_PUZZLE_MAX_CELLS <= 1 << CELL_BITS);
G_STATIC_ASSERT (CLEW_MUD_BEATS < 1 << HELD_BITS);

typedef struct
{
  guint64 position : POSITION_BITS;
  guint64 move : MOVE_BITS; /* that led here from the parent */
  guint32 parent;
  guint32 n_ways; /* of getting here in the fewest turns */
} Node;

/* The nodes are in the order of their discovery, so they are the queue too. A GHashTable would
 * need an allocation for each key on a 32-bit system, and there can be millions. */
typedef struct
{
  const ClewPuzzle *puzzle;
  ClewMinds *minds;
  guint max_nodes;
  Node *nodes; /* with room for half as many as there are slots */
  guint n_nodes;
  guint32 *slots; /* open addressing: a node's index plus one, or zero */
  guint slot_bits;
} Planner;

static guint64
pack (const ClewPuzzle *puzzle, const ClewPuzzlePosition *position)
{
  guint64 bits = position->mouse;

  for (guint i = 0; i < puzzle->n_cats; i++)
    bits = (bits << CELL_BITS | position->cats[i]) << HELD_BITS | position->held[i];
  return bits;
}

static ClewPuzzlePosition
unpack (const ClewPuzzle *puzzle, guint64 bits)
{
  ClewPuzzlePosition position = { 0 };

  for (guint i = puzzle->n_cats; i-- > 0; bits >>= CELL_BITS + HELD_BITS)
    {
      position.held[i] = bits % (1 << HELD_BITS);
      position.cats[i] = (bits >> HELD_BITS) % (1 << CELL_BITS);
    }
  position.mouse = bits;
  return position;
}

static guint32 *
find_slot (const Planner *planner, guint64 position)
{
  const gsize mask = ((gsize) 1 << planner->slot_bits) - 1;
  gsize slot = position * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - planner->slot_bits);

  while (planner->slots[slot] != 0 && planner->nodes[planner->slots[slot] - 1].position != position)
    slot = (slot + 1) & mask;
  return &planner->slots[slot];
}

static void
make_room (Planner *planner, guint slot_bits)
{
  g_free (planner->slots);
  planner->slot_bits = slot_bits;
  planner->slots = g_new0 (guint32, (gsize) 1 << slot_bits);
  planner->nodes = g_renew (Node, planner->nodes, (gsize) 1 << (slot_bits - 1));
  for (guint i = 0; i < planner->n_nodes; i++)
    *find_slot (planner, planner->nodes[i].position) = i + 1;
}

static guint32
add_ways (guint32 a, guint32 b)
{
  return MIN ((guint64) a + b, G_MAXUINT32);
}

/* The nodes from @layer on are as many turns from the root as @node is. */
static void
reach (Planner *planner, Node node, guint layer)
{
  guint32 *slot = find_slot (planner, node.position);

  if (*slot > layer)
    planner->nodes[*slot - 1].n_ways = add_ways (planner->nodes[*slot - 1].n_ways, node.n_ways);
  if (*slot != 0)
    return;

  planner->nodes[planner->n_nodes++] = node;
  *slot = planner->n_nodes;
  if (planner->n_nodes == 1U << (planner->slot_bits - 1))
    make_room (planner, planner->slot_bits + 1);
}

static void
write_moves (const Planner *planner, guint32 node, ClewDirection last_move, ClewPuzzlePlan *plan)
{
  GString *moves = g_string_append_c (g_string_new (NULL), CLEW_MOVE_LETTERS[last_move]);

  for (; planner->nodes[node].parent != NO_NODE; node = planner->nodes[node].parent)
    g_string_append_c (moves, CLEW_MOVE_LETTERS[planner->nodes[node].move]);
  plan->par = moves->len;
  plan->moves = g_strreverse (g_string_free (moves, FALSE));
}

static void
expand (Planner *planner, guint32 node, guint next_layer, ClewPuzzlePlan *plan)
{
  const ClewPuzzle *puzzle = planner->puzzle;
  const ClewPuzzlePosition position = unpack (puzzle, planner->nodes[node].position);
  const guint32 n_ways = planner->nodes[node].n_ways;
  ClewPuzzleTurn turn;

  for (ClewDirection move = 0; move < CLEW_N_PUZZLE_MOVES; move++)
    {
      if (!clew_puzzle_take_turn_with (puzzle, planner->minds, &position, move, &turn))
        continue;

      if (turn.outcome == CLEW_PUZZLE_OPEN)
        {
          reach (planner, (Node){ pack (puzzle, &turn.after), move, node, n_ways }, next_layer);
        }
      else if (turn.outcome == CLEW_PUZZLE_WON)
        {
          if (plan->moves == NULL)
            write_moves (planner, node, move, plan);
          plan->n_best = add_ways (plan->n_best, n_ways);
        }
    }
}

static gboolean
may_go_on (const Planner *planner, GCancellable *cancellable, GError **error)
{
  if (planner->n_nodes <= planner->max_nodes)
    return !g_cancellable_set_error_if_cancelled (cancellable, error);

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT,
               _ ("The level has more positions than the limit of %'d, so Clew cannot tell "
                  "whether it can be won."),
               CLEW_PUZZLE_MAX_POSITIONS);
  return FALSE;
}

/* What an earlier search came across cannot be won, or that search would have been the last. So
 * its nodes stay, and are not searched again. */
static gboolean
search (Planner *planner,
        const ClewPuzzlePosition *root,
        ClewPuzzlePlan *plan,
        GCancellable *cancellable,
        GError **error)
{
  guint node = planner->n_nodes;

  reach (planner, (Node){ pack (planner->puzzle, root), CLEW_WAIT, NO_NODE, 1 }, node);
  while (node < planner->n_nodes && plan->moves == NULL)
    for (const guint next_layer = planner->n_nodes; node < next_layer; node++)
      {
        if (node % NODES_BETWEEN_CHECKS == 0 && !may_go_on (planner, cancellable, error))
          return FALSE;
        expand (planner, node, next_layer, plan);
      }
  return TRUE;
}

ClewPuzzlePlan *
clew_puzzle_plan_from_last (const ClewPuzzle *puzzle,
                            const ClewPuzzlePosition *played,
                            guint n_played,
                            GCancellable *cancellable,
                            GError **error)
{
  const gboolean is_sure = clew_maze_n_cells (puzzle->maze) <= CLEW_PUZZLE_SURE_CELLS &&
                           puzzle->n_cats <= CLEW_PUZZLE_SURE_CATS;
  g_autofree guint32 *distances = clew_distances_new (puzzle->maze, &puzzle->cheese, 1);
  g_autoptr (ClewMinds) minds = clew_minds_new (puzzle);
  Planner planner = { puzzle, minds, is_sure ? G_MAXUINT : CLEW_PUZZLE_MAX_POSITIONS };
  ClewPuzzlePlan plan = { .par = CLEW_NO_PAR, .from = n_played };
  gboolean ok = TRUE;

  make_room (&planner, FIRST_SLOT_BITS);
  while (ok && plan.moves == NULL && plan.from > 0)
    {
      const ClewPuzzlePosition *root = &played[--plan.from];

      if (clew_puzzle_judge (puzzle, root) == CLEW_PUZZLE_WON)
        plan = (ClewPuzzlePlan){ g_strdup (""), 0, plan.from, 1 };
      else if (distances[root->mouse] != CLEW_UNREACHABLE)
        ok = search (&planner, root, &plan, cancellable, error);
    }
  plan.n_positions = planner.n_nodes;

  g_free (planner.nodes);
  g_free (planner.slots);
  if (!ok)
    g_free (plan.moves);
  return ok ? g_memdup2 (&plan, sizeof plan) : NULL;
}

ClewPuzzlePlan *
clew_puzzle_plan (const ClewPuzzle *puzzle,
                  const ClewPuzzlePosition *from,
                  GCancellable *cancellable,
                  GError **error)
{
  const ClewPuzzlePosition root = from != NULL ? *from : clew_puzzle_get_start (puzzle);

  return clew_puzzle_plan_from_last (puzzle, &root, 1, cancellable, error);
}

void
clew_puzzle_plan_free (ClewPuzzlePlan *plan)
{
  g_free (plan->moves);
  g_free (plan);
}

guint
clew_puzzle_count_free_steps (const ClewPuzzle *puzzle)
{
  g_autofree guint32 *distances = clew_distances_new (puzzle->maze, &puzzle->cheese, 1);
  const guint32 steps = distances[puzzle->maze->start];

  return steps != CLEW_UNREACHABLE ? steps : CLEW_NO_PAR;
}
