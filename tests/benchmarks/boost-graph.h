/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boost.Graph's searches, on compressed sparse rows, stopping at the goal. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct BoostGraph BoostGraph;

typedef struct
{
  guint32 from;
  guint32 to;
  double cost;
} BoostEdge;

/* The @edges are sorted by where they begin. Vertex v lies at v % @width, v / @width. */
BoostGraph *boost_graph_new (const BoostEdge *edges, gsize n_edges, int width, int height);
void boost_graph_free (BoostGraph *graph);

/* Each finds a route, and returns its cost or INFINITY. */
double boost_graph_bfs (BoostGraph *graph, guint32 from, guint32 to);
double boost_graph_astar (BoostGraph *graph, guint32 from, guint32 to, gboolean octile);

G_END_DECLS
