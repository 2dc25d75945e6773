/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A micromouse in its maze, with its own walls, colours and text over the true ones. */

#pragma once

#include "clew-mouse-film.h"
#include "clew-scene.h"

/* It borrows everything. Only the maze is required. */
typedef struct
{
  const ClewMaze *maze;
  const ClewMouseFrame *frame;
  const ClewWrongWall *wrong_wall;
} ClewMousePicture;

/* The scene borrows @picture. */
ClewScene clew_scene_of_micromouse (const ClewMousePicture *picture);
