/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of a Chase scene that a variant builds on. */

#pragma once

#include "chase/clew-cats.h"
#include "chase/clew-chase.h"
#include "clew-game-scene.h"
#include "clew-painter.h"

/* Frames the whole board, and adds the mud. */
void clew_scene_add_chase_ground (ClewScene *scene, const ClewGame *game);

double
clew_chase_seconds_since (const ClewPainter *painter, const ClewChase *chase, guint round_tick);

/* From -1 to 1 and back, @rate times a second. */
double clew_chase_sway (const ClewPainter *painter, const ClewChase *chase, double rate);

/* Around the origin: a ring, and one that shortens, clockwise, as its @share falls from 1. */
void clew_draw_ring (cairo_t *cr, double radius, ClewColour colour, double alpha);
void clew_draw_countdown (cairo_t *cr, double radius, double share, ClewColour colour);

void clew_chase_draw_exit (const ClewPainter *painter, const ClewChase *chase);
void clew_chase_draw_key (const ClewPainter *painter, const ClewChase *chase);
void clew_chase_draw_decoy (const ClewPainter *painter, const ClewChase *chase);

/* While the game is frozen, rings the key and the exit. */
void clew_chase_draw_aims (const ClewPainter *painter, const ClewChase *chase);

/* On a disc of this @colour. */
void clew_chase_draw_player (const ClewPainter *painter,
                             const ClewChase *chase,
                             guint seat,
                             ClewColour colour);

/* Zeroed but for its size, the cat is its usual self. */
typedef struct
{
  double size;
  const ClewCatLook *look;
  ClewCatMood mood;
} ClewHunterGuise;

void clew_chase_draw_hunter (const ClewPainter *painter,
                             const ClewChase *chase,
                             ClewHunterId id,
                             ClewHunterGuise guise);

/* Of the mouse in @seat, which ended the game. */
void clew_chase_draw_catch (const ClewPainter *painter, const ClewChase *chase, guint seat);
