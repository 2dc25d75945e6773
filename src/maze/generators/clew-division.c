/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Recursive division: split a room across its longer side by a wall with one door, and do the
 * same to both parts, until every room is a corridor. */

#include "clew-carver.h"

typedef struct
{
  ClewCell corner; /* top left */
  int width;
  int height;
} Room;

/* Builds @length cells' worth of wall on their @side, from @cell on, leaving one door. */
static void
build_wall (ClewMaze *maze,
            ClewCell cell,
            ClewDirection side,
            int length,
            ClewRandom *random,
            ClewTrace *trace)
{
  const ClewDirection along = side == CLEW_EAST ? CLEW_SOUTH : CLEW_EAST;
  const int door = clew_random_below (random, length);

  for (int i = 0; i < length; i++, cell = clew_maze_neighbour (maze, cell, along))
    if (i != door)
      {
        clew_maze_build_wall (maze, cell, side);
        clew_trace_add (trace, CLEW_EVENT_BUILD, cell, side);
      }
}

/* Shrinks @room to its first part, and returns the second. */
static Room
divide (ClewMaze *maze, Room *room, ClewRandom *random, ClewTrace *trace)
{
  Room rest = *room;

  if (room->width > room->height ||
      (room->width == room->height && clew_random_chance (random, 50)))
    {
      room->width = 1 + clew_random_below (random, room->width - 1);
      rest.width -= room->width;
      rest.corner += room->width;
      build_wall (maze, rest.corner - 1, CLEW_EAST, room->height, random, trace);
    }
  else
    {
      room->height = 1 + clew_random_below (random, room->height - 1);
      rest.height -= room->height;
      rest.corner += room->height * maze->width;
      build_wall (maze, rest.corner - maze->width, CLEW_SOUTH, room->width, random, trace);
    }
  return rest;
}

void
clew_carve_division (ClewMaze *maze, ClewRandom *random, ClewTrace *trace)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Room));
  Room room = { 0, maze->width, maze->height };

  g_array_append_val (waiting, room);
  while (waiting->len > 0 && !clew_trace_is_stopped (trace))
    {
      room = g_array_index (waiting, Room, waiting->len - 1);
      g_array_set_size (waiting, waiting->len - 1);
      while (room.width > 1 && room.height > 1)
        {
          const Room rest = divide (maze, &room, random, trace);

          g_array_append_val (waiting, rest);
        }
    }
}
