/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boost-graph.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cmath>

namespace
{
struct Weight
{
  double cost;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS,
                                                 boost::no_property,
                                                 Weight,
                                                 boost::no_property,
                                                 guint32,
                                                 guint32>;

/* Throwing is how a visitor ends a search early. */
struct Arrived
{
};

template <class Visitor> struct StopAtGoal : Visitor
{
  guint32 goal;

  void
  examine_vertex (guint32 vertex, const Graph &) const
  {
    if (vertex == goal)
      throw Arrived ();
  }
};

struct RecordParents : StopAtGoal<boost::default_bfs_visitor>
{
  guint32 *parents;

  void
  tree_edge (Graph::edge_descriptor edge, const Graph &graph) const
  {
    parents[target (edge, graph)] = source (edge, graph);
  }
};
}

/* The maps are kept between queries, as Clew's workspace is. */
struct BoostGraph
{
  Graph graph;
  int width;
  std::vector<guint32> parents;
  std::vector<double> costs;
  std::vector<double> ranks;
  std::vector<boost::default_color_type> colours;
  std::vector<guint32> route;

  void
  trace_route (guint32 from, guint32 to)
  {
    route.assign (1, to);
    while (route.back () != from)
      route.push_back (parents[route.back ()]);
  }
};

BoostGraph *
boost_graph_new (const BoostEdge *edges, gsize n_edges, int width, int height)
{
  const guint32 n = width * height;
  std::vector<std::pair<guint32, guint32>> ends;
  std::vector<Weight> weights;

  for (gsize i = 0; i < n_edges; i++)
    {
      ends.emplace_back (edges[i].from, edges[i].to);
      weights.push_back ({ edges[i].cost });
    }
  return new BoostGraph{ Graph (boost::edges_are_sorted, ends.begin (), ends.end (),
                                weights.begin (), n),
                         width,
                         std::vector<guint32> (n),
                         std::vector<double> (n),
                         std::vector<double> (n),
                         std::vector<boost::default_color_type> (n),
                         {} };
}

void
boost_graph_free (BoostGraph *graph)
{
  delete graph;
}

double
boost_graph_bfs (BoostGraph *graph, guint32 from, guint32 to)
{
  RecordParents visitor;

  visitor.goal = to;
  visitor.parents = graph->parents.data ();
  try
    {
      boost::breadth_first_search (graph->graph, from,
                                   boost::visitor (visitor).color_map (graph->colours.data ()));
    }
  catch (const Arrived &)
    {
      graph->trace_route (from, to);
      return graph->route.size () - 1;
    }
  return INFINITY;
}

double
boost_graph_astar (BoostGraph *graph, guint32 from, guint32 to, gboolean octile)
{
  const guint32 width = graph->width;
  const int goal_x = to % width;
  const int goal_y = to / width;
  const double saving = octile ? 2 - M_SQRT2 : 0;
  const auto guess = [=] (guint32 vertex) {
    const int dx = std::abs ((int) (vertex % width) - goal_x);
    const int dy = std::abs ((int) (vertex / width) - goal_y);

    return dx + dy - saving * std::min (dx, dy);
  };
  StopAtGoal<boost::default_astar_visitor> visitor;

  visitor.goal = to;
  try
    {
      boost::astar_search (graph->graph, from, guess,
                           boost::visitor (visitor)
                             .weight_map (get (&Weight::cost, graph->graph))
                             .predecessor_map (graph->parents.data ())
                             .distance_map (graph->costs.data ())
                             .rank_map (graph->ranks.data ())
                             .color_map (graph->colours.data ()));
    }
  catch (const Arrived &)
    {
      graph->trace_route (from, to);
      return graph->costs[to];
    }
  return INFINITY;
}
