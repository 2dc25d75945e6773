/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-journey.h"

#include "clew-config.h"
#include "clew-journey-resources.h"
#include "clew-puzzle-file.h"

#include <glib/gi18n.h>

const ClewJourneyLevel clew_journey_levels[] = {
  { "first-crumb", CLEW_CHAPTER_HILL_CLIMB, 4, NC_ ("level", "First Crumb") },
  { "behind-the-wall", CLEW_CHAPTER_HILL_CLIMB, 7, NC_ ("level", "Behind the Wall") },
  { "the-long-way-round", CLEW_CHAPTER_HILL_CLIMB, 9, NC_ ("level", "The Long Way Round") },
  { "nose-to-the-wall", CLEW_CHAPTER_HILL_CLIMB, 12, NC_ ("level", "Nose to the Wall") },
  { "garden-fences", CLEW_CHAPTER_HILL_CLIMB, 16, NC_ ("level", "Garden Fences") },
  { "down-to-the-cellar", CLEW_CHAPTER_HILL_CLIMB, 19, NC_ ("level", "Down to the Cellar") },
  { "hide-and-seek", CLEW_CHAPTER_HILL_CLIMB, 23, NC_ ("level", "Hide and Seek") },
  { "the-grand-tour", CLEW_CHAPTER_HILL_CLIMB, 30, NC_ ("level", "The Grand Tour") },

  { "wrong-turn", CLEW_CHAPTER_DFS, 4, NC_ ("level", "Wrong Turn") },
  { "out-of-the-way", CLEW_CHAPTER_DFS, 6, NC_ ("level", "Out of the Way") },
  { "snail-shell", CLEW_CHAPTER_DFS, 9, NC_ ("level", "Snail Shell") },
  { "three-shelves", CLEW_CHAPTER_DFS, 11, NC_ ("level", "Three Shelves") },
  { "zigzag", CLEW_CHAPTER_DFS, 15, NC_ ("level", "Zigzag") },
  { "winding-stairs", CLEW_CHAPTER_DFS, 18, NC_ ("level", "Winding Stairs") },
  { "ball-of-wool", CLEW_CHAPTER_DFS, 22, NC_ ("level", "Ball of Wool") },
  { "never-look-back", CLEW_CHAPTER_DFS, 27, NC_ ("level", "Never Look Back") },

  { "one-puddle", CLEW_CHAPTER_BFS, 4, NC_ ("level", "One Puddle") },
  { "wet-paws", CLEW_CHAPTER_BFS, 7, NC_ ("level", "Wet Paws") },
  { "after-the-rain", CLEW_CHAPTER_BFS, 10, NC_ ("level", "After the Rain") },
  { "the-ditch", CLEW_CHAPTER_BFS, 12, NC_ ("level", "The Ditch") },
  { "stepping-stones", CLEW_CHAPTER_BFS, 15, NC_ ("level", "Stepping Stones") },
  { "along-the-riverbank", CLEW_CHAPTER_BFS, 19, NC_ ("level", "Along the Riverbank") },
  { "deep-in-the-marsh", CLEW_CHAPTER_BFS, 24, NC_ ("level", "Deep in the Marsh") },
  { "the-flood", CLEW_CHAPTER_BFS, 29, NC_ ("level", "The Flood") },

  { "so-near", CLEW_CHAPTER_GREEDY, 4, NC_ ("level", "So Near") },
  { "the-pocket", CLEW_CHAPTER_GREEDY, 7, NC_ ("level", "The Pocket") },
  { "there-and-back", CLEW_CHAPTER_GREEDY, 9, NC_ ("level", "There and Back") },
  { "false-promise", CLEW_CHAPTER_GREEDY, 11, NC_ ("level", "False Promise") },
  { "hold-your-breath", CLEW_CHAPTER_GREEDY, 14, NC_ ("level", "Hold Your Breath") },
  { "the-fishhook", CLEW_CHAPTER_GREEDY, 17, NC_ ("level", "The Fishhook") },
  { "patience", CLEW_CHAPTER_GREEDY, 19, NC_ ("level", "Patience") },
  { "fools-gold", CLEW_CHAPTER_GREEDY, 24, NC_ ("level", "Fool’s Gold") },

  { "tiptoe", CLEW_CHAPTER_DIJKSTRA, 5, NC_ ("level", "Tiptoe") },
  { "catnap", CLEW_CHAPTER_DIJKSTRA, 7, NC_ ("level", "Catnap") },
  { "one-eye-open", CLEW_CHAPTER_DIJKSTRA, 9, NC_ ("level", "One Eye Open") },
  { "ripples", CLEW_CHAPTER_DIJKSTRA, 12, NC_ ("level", "Ripples") },
  { "candlelight", CLEW_CHAPTER_DIJKSTRA, 15, NC_ ("level", "Candlelight") },
  { "lullaby", CLEW_CHAPTER_DIJKSTRA, 20, NC_ ("level", "Lullaby") },
  { "creaking-floor", CLEW_CHAPTER_DIJKSTRA, 23, NC_ ("level", "Creaking Floor") },
  { "midnight-feast", CLEW_CHAPTER_DIJKSTRA, 30, NC_ ("level", "Midnight Feast") },

  { "out-of-sight", CLEW_CHAPTER_ASTAR, 5, NC_ ("level", "Out of Sight") },
  { "peekaboo", CLEW_CHAPTER_ASTAR, 8, NC_ ("level", "Peekaboo") },
  { "behind-the-curtain", CLEW_CHAPTER_ASTAR, 10, NC_ ("level", "Behind the Curtain") },
  { "the-decoy", CLEW_CHAPTER_ASTAR, 15, NC_ ("level", "The Decoy") },
  { "now-you-see-me", CLEW_CHAPTER_ASTAR, 17, NC_ ("level", "Now You See Me") },
  { "shadow-play", CLEW_CHAPTER_ASTAR, 21, NC_ ("level", "Shadow Play") },
  { "smoke-and-mirrors", CLEW_CHAPTER_ASTAR, 25, NC_ ("level", "Smoke and Mirrors") },
  { "vanishing-act", CLEW_CHAPTER_ASTAR, 33, NC_ ("level", "Vanishing Act") },

  { "double-trouble", CLEW_CHAPTER_TOGETHER, 6, NC_ ("level", "Double Trouble") },
  { "the-odd-couple", CLEW_CHAPTER_TOGETHER, 10, NC_ ("level", "The Odd Couple") },
  { "mud-bath", CLEW_CHAPTER_TOGETHER, 14, NC_ ("level", "Mud Bath") },
  { "follow-the-leader", CLEW_CHAPTER_TOGETHER, 17, NC_ ("level", "Follow the Leader") },
  { "two-sleepers", CLEW_CHAPTER_TOGETHER, 20, NC_ ("level", "Two Sleepers") },
  { "night-watch", CLEW_CHAPTER_TOGETHER, 26, NC_ ("level", "Night Watch") },
  { "threes-a-crowd", CLEW_CHAPTER_TOGETHER, 30, NC_ ("level", "Three’s a Crowd") },
  { "the-big-cheese", CLEW_CHAPTER_TOGETHER, 39, NC_ ("level", "The Big Cheese") },
};
const guint clew_journey_n_levels = G_N_ELEMENTS (clew_journey_levels);

const ClewJourneyLevel *
clew_journey_find (const char *id)
{
  for (guint i = 0; i < clew_journey_n_levels; i++)
    if (g_str_equal (clew_journey_levels[i].id, id))
      return &clew_journey_levels[i];
  return NULL;
}

const ClewJourneyLevel *
clew_journey_get_chapter (ClewChapterId chapter, guint *n_levels)
{
  guint first = 0;

  *n_levels = 0;
  for (guint i = 0; i < clew_journey_n_levels; i++)
    {
      first += clew_journey_levels[i].chapter < chapter;
      *n_levels += clew_journey_levels[i].chapter == chapter;
    }
  return &clew_journey_levels[first];
}

const char *
clew_journey_level_get_name (const ClewJourneyLevel *level)
{
  return g_dpgettext2 (NULL, "level", level->name);
}

ClewPuzzle *
clew_journey_level_load (const ClewJourneyLevel *level)
{
  g_autofree char *path = g_strdup_printf (CLEW_APP_PATH "/journey/%s.json", level->id);
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (clew_journey_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return clew_puzzle_file_open_bytes (bytes, level->id, NULL);
}
