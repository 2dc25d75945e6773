/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything in a Chase scene but its floor and walls.
 *
 * It all moves by the game's own clock, so a pause, a replay and a thumbnail need no other.
 * A calm scene keeps every sign, and drops the bobbing, blinking and bursting. */

#include "chase/clew-chase-art.h"

#include "chase/clew-chase-props.h"
#include "chase/clew-xray.h"
#include "clew-drawing.h"
#include "clew-sprites.h"

#include <math.h>

#define MUD 0x9a6835
#define KEY_ROSETTE 0x1a4fb4
#define SPECTRAL 0x2aa5e8

/* In cells. */
#define AIM_RADIUS 0.8

#define GHOST_WARNING_TICKS CLEW_TICKS_PER_SECOND

/* In seconds. */
#define LOCATOR_TIME 1.2
#define KEY_BURST_TIME 0.6
#define DOOR_TIME 0.4
#define BEACON_TIME 1.2
#define BLINK_PERIOD 3.1
#define BLINK_TIME 0.13

double
clew_chase_seconds_since (const ClewPainter *painter, const ClewChase *chase, guint round_tick)
{
  const double fraction = chase->waiting ? 0 : painter->scene->motion.tick_fraction;

  return (chase->round_ticks - round_tick + fraction) * CLEW_TICK_MS / 1000;
}

double
clew_chase_sway (const ClewPainter *painter, const ClewChase *chase, double rate)
{
  return painter->scene->motion.calm
           ? 0
           : sin (2 * G_PI * rate * clew_chase_seconds_since (painter, chase, 0));
}

static double
ease_out (double progress)
{
  return 1 - pow (1 - CLAMP (progress, 0, 1), 3);
}

static gboolean
begin_at_cell (const ClewPainter *painter, ClewCell cell)
{
  return clew_painter_begin_sprite (painter, clew_cell_centre (painter->scene->maze, cell),
                                    painter->sprite_size);
}

static ClewPoint
locate (const ClewPainter *painter, const ClewWalker *walker)
{
  return clew_walker_position (walker, painter->scene->maze, painter->scene->motion.tick_fraction);
}

void
clew_draw_ring (cairo_t *cr, double radius, ClewColour colour, double alpha)
{
  clew_ellipse (cr, 0, 0, radius, radius);
  clew_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, 0.09);
  cairo_stroke (cr);
}

void
clew_draw_countdown (cairo_t *cr, double radius, double share, ClewColour colour)
{
  cairo_arc_negative (cr, 0, 0, radius, -G_PI / 2, -G_PI / 2 - 2 * G_PI * share);
  clew_stroke (cr, colour, 0.14);
}

static gboolean
is_muddy (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH;
}

/* Puddles run together where no wall parts them. */
static gboolean
runs_into (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  return clew_maze_is_open (maze, cell, side) &&
         is_muddy (maze, clew_maze_neighbour (maze, cell, side));
}

static void
draw_puddle (cairo_t *cr, const ClewMaze *maze, ClewCell cell, ClewColour colour)
{
  const ClewPoint at = clew_cell_centre (maze, cell);
  const gboolean east = runs_into (maze, cell, CLEW_EAST);
  const gboolean south = runs_into (maze, cell, CLEW_SOUTH);
  const double radius = 0.39;

  clew_rounded_rectangle (cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius, 0.28);
  if (east)
    cairo_rectangle (cr, at.x, at.y - radius, 1, 2 * radius);
  if (south)
    cairo_rectangle (cr, at.x - radius, at.y, 2 * radius, 1);
  if (east && south && runs_into (maze, clew_maze_neighbour (maze, cell, CLEW_EAST), CLEW_SOUTH) &&
      runs_into (maze, clew_maze_neighbour (maze, cell, CLEW_SOUTH), CLEW_EAST))
    cairo_rectangle (cr, at.x, at.y, 1, 1);
  clew_fill (cr, colour);

  for (int row = -1; row <= 1; row += 2)
    {
      cairo_move_to (cr, at.x - 0.17 + 0.07 * row, at.y + 0.14 * row);
      cairo_rel_curve_to (cr, 0.12, -0.14, 0.22, 0.14, 0.34, 0);
    }
  clew_stroke (cr, clew_colour_mix (colour, 0x3a1d05, 110), 0.05);
}

static void
draw_mud (const ClewPainter *painter, gconstpointer maze)
{
  const ClewColour colour = clew_colour_mix (MUD, painter->palette->marks[CLEW_MARK_NONE], 90);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (is_muddy (maze, cell))
      draw_puddle (painter->cr, maze, cell, colour);
}

void
clew_chase_draw_exit (const ClewPainter *painter, const ClewChase *chase)
{
  const double open_for = clew_chase_seconds_since (painter, chase, chase->key_taken_at);
  const double beacon = fmod (open_for / BEACON_TIME, 1);
  const gboolean calm = painter->scene->motion.calm;
  cairo_t *cr = painter->cr;

  if (!begin_at_cell (painter, clew_arena_get_exit (clew_chase_get_arena (chase))))
    return;

  if (!chase->has_key)
    {
      clew_draw_exit (cr, painter->palette, 0);
    }
  else if (calm)
    {
      clew_draw_ring (cr, 0.7, painter->palette->hint, 1);
      clew_draw_exit (cr, painter->palette, 1);
    }
  else
    {
      /* The first ring is wide, to be noticed from across the maze. */
      clew_draw_ring (cr, 0.5 + (open_for < BEACON_TIME ? 3 : 0.7) * ease_out (beacon),
                      painter->palette->hint, 1 - beacon);
      clew_draw_exit (cr, painter->palette, ease_out (open_for / DOOR_TIME));
    }
  cairo_restore (cr);
}

void
clew_chase_draw_key (const ClewPainter *painter, const ClewChase *chase)
{
  const double burst =
    clew_chase_seconds_since (painter, chase, chase->key_taken_at) / KEY_BURST_TIME;
  cairo_t *cr = painter->cr;

  if (!begin_at_cell (painter, clew_chase_get_arena (chase)->key))
    return;

  if (!chase->has_key)
    {
      /* Gold alone is lost among Dijkstra's tiles, so it lies on a rosette that no mark resembles.
       */
      clew_star (cr, 0, 0, 10, 0.5 + 0.03 * clew_chase_sway (painter, chase, 0.8), 0.42);
      clew_set_colour (cr, KEY_ROSETTE, 1);
      cairo_fill_preserve (cr);
      clew_stroke (cr, 0xffffff, 0.04);
      cairo_rotate (cr, 0.15 * clew_chase_sway (painter, chase, 0.8));
      clew_draw_key (cr, painter->palette);
    }
  else if (burst < 1 && !painter->scene->motion.calm)
    {
      clew_draw_sparkles (cr, painter->palette, 0.3 + 1.2 * ease_out (burst), 0.28 * (1 - burst),
                          burst);
    }
  cairo_restore (cr);
}

static void
draw_aim (cairo_t *cr, const ClewPalette *palette)
{
  clew_draw_ring (cr, AIM_RADIUS, palette->hint, 1);
}

void
clew_chase_draw_aims (const ClewPainter *painter, const ClewChase *chase)
{
  const ClewArena *arena = clew_chase_get_arena (chase);

  if (!painter->scene->motion.frozen)
    return;

  clew_painter_draw_prop (painter, clew_arena_get_exit (arena), draw_aim);
  if (!chase->has_key)
    clew_painter_draw_prop (painter, arena->key, draw_aim);
}

static void
draw_ghost_countdown (const ClewPainter *painter, const ClewChase *chase)
{
  const double share = (double) chase->ghost_ticks_left / chase->tuning.ghost_ticks;
  const gboolean ending = chase->ghost_ticks_left <= GHOST_WARNING_TICKS;
  const ClewColour colour = ending ? painter->palette->current : SPECTRAL;
  const double radius = 0.64 + (ending ? 0.05 * clew_chase_sway (painter, chase, 3) : 0);
  cairo_t *cr = painter->cr;

  clew_ellipse (cr, 0, 0, radius, radius);
  clew_set_colour (cr, SPECTRAL, 0.25);
  cairo_fill (cr);
  clew_draw_countdown (cr, radius, share, colour);
  if (ending)
    {
      cairo_translate (cr, 0.65, -0.7);
      clew_draw_alarm (cr, painter->palette);
    }
}

/* Shows where the mouse is among brighter things, and most of all in a maze that is new. */
static void
draw_locator (const ClewPainter *painter, const ClewChase *chase, ClewColour colour)
{
  const double progress = clew_chase_seconds_since (painter, chase, 0) / LOCATOR_TIME;
  const gboolean frozen = painter->scene->motion.frozen;

  clew_ellipse (painter->cr, 0, 0, 0.5, 0.5);
  clew_set_colour (painter->cr, colour, chase->ghost_ticks_left > 0 ? 0 : 0.22);
  cairo_fill (painter->cr);
  if (frozen || progress < 1)
    clew_draw_ring (painter->cr, AIM_RADIUS, colour,
                    frozen || painter->scene->motion.calm ? 1 : 1 - progress);
}

void
clew_chase_draw_player (const ClewPainter *painter,
                        const ClewChase *chase,
                        guint seat,
                        ClewColour colour)
{
  const ClewPoint at = locate (painter, &chase->game.mice[seat]);
  const gboolean playing = chase->game.outcome == CLEW_OUTCOME_OPEN;
  const gboolean ghostly = playing && chase->ghost_ticks_left > 0;
  cairo_t *cr = painter->cr;

  if (playing && clew_painter_begin_sprite (painter, at, painter->sprite_size))
    {
      draw_locator (painter, chase, colour);
      if (ghostly)
        draw_ghost_countdown (painter, chase);
      cairo_restore (cr);
    }

  clew_painter_draw_mouse (painter, &chase->game, seat, ghostly ? 0.75 : 1);

  if (chase->has_key && clew_painter_begin_sprite (painter, at, 0.65 * painter->sprite_size))
    {
      cairo_translate (cr, -0.35, -0.55);
      clew_draw_key (cr, painter->palette);
      cairo_restore (cr);
    }
}

static ClewCatMood
mood_of (const ClewPainter *painter, const ClewChase *chase, ClewHunterId id)
{
  const double until_blink =
    fmod (clew_chase_seconds_since (painter, chase, 0) + 0.5 + id, BLINK_PERIOD);

  if (chase->game.outcome == CLEW_OUTCOME_LOST)
    return id == chase->caught_by ? CLEW_CAT_PLEASED : CLEW_CAT_ALERT;
  if (id == CLEW_HUNTER_GREEDY && chase->distraction_ticks_left > 0)
    return CLEW_CAT_DISTRACTED;
  return until_blink < BLINK_TIME && !painter->scene->motion.calm ? CLEW_CAT_BLINKING
                                                                  : CLEW_CAT_ALERT;
}

void
clew_chase_draw_hunter (const ClewPainter *painter,
                        const ClewChase *chase,
                        ClewHunterId id,
                        ClewHunterGuise guise)
{
  const ClewWalker *walker = &chase->hunters[id].walker;
  const double progress = clew_walker_progress (walker, painter->scene->motion.tick_fraction);
  const double angle = clew_direction_angle (walker->heading);
  const ClewCatPose pose = {
    .mood = guise.mood != CLEW_CAT_ALERT ? guise.mood : mood_of (painter, chase, id),
    .stride = painter->scene->motion.calm ? 0 : sin (2 * G_PI * progress),
    .look_x = round (cos (angle)),
    .look_y = round (sin (angle)),
  };

  if (!clew_painter_begin_sprite (painter, locate (painter, walker),
                                  guise.size * painter->sprite_size))
    return;

  clew_draw_cat (painter->cr, painter->palette,
                 guise.look != NULL ? guise.look : &clew_hunter_looks[id], pose);
  if (pose.mood == CLEW_CAT_DISTRACTED)
    {
      cairo_translate (painter->cr, 0.55, -0.65);
      clew_draw_puzzlement (painter->cr, painter->palette);
    }
  cairo_restore (painter->cr);
}

void
clew_chase_draw_decoy (const ClewPainter *painter, const ClewChase *chase)
{
  if (chase->distraction_ticks_left > 0 && begin_at_cell (painter, chase->decoy))
    {
      cairo_translate (painter->cr, 0, 0.08 * clew_chase_sway (painter, chase, 1));
      clew_draw_butterfly (painter->cr, painter->palette,
                           1 - fabs (clew_chase_sway (painter, chase, 1.5)));
      cairo_restore (painter->cr);
    }
}

/* The rest of the maze fades, and the cat pounces in a burst of stars. */
void
clew_chase_draw_catch (const ClewPainter *painter, const ClewChase *chase, guint seat)
{
  const ClewScene *scene = painter->scene;
  const double finale = scene->motion.calm ? 0 : CLAMP (scene->motion.finale, 0, 1);
  const double burst = ease_out (2 * finale);
  const ClewPoint mouse = locate (painter, &chase->game.mice[seat]);
  const ClewPoint cat = locate (painter, &chase->hunters[chase->caught_by].walker);
  const ClewPoint between = { (mouse.x + cat.x) / 2, (mouse.y + cat.y) / 2 };
  const double rim = clew_wall_thickness (painter->viewport->cell) / painter->viewport->cell / 2;
  cairo_t *cr = painter->cr;

  clew_rounded_rectangle (cr, -rim, -rim, scene->maze->width + 2 * rim,
                          scene->maze->height + 2 * rim, rim);
  clew_set_colour (cr, painter->palette->marks[CLEW_MARK_NONE], 0.6 * burst);
  cairo_fill (cr);

  if (clew_painter_begin_sprite (painter, between, painter->sprite_size))
    {
      clew_star (cr, 0, 0, 12, 1.15 + 0.5 * burst, 0.85 + 0.3 * burst);
      clew_fill_outlined (cr, 0xfff3b8, painter->palette);
      clew_draw_sparkles (cr, painter->palette, 1.35 + 0.7 * burst, 0.2, 2 * finale);
      cairo_restore (cr);
    }
  clew_chase_draw_player (painter, chase, seat, painter->palette->thread);
  clew_chase_draw_hunter (painter, chase, chase->caught_by,
                          (ClewHunterGuise){ 1 + 0.35 * burst + 0.25 * sin (G_PI * burst) });
}

static void
draw_pieces (const ClewPainter *painter, gconstpointer game)
{
  const ClewChase *chase = clew_game_as_chase (game);
  const gboolean caught = chase->game.outcome == CLEW_OUTCOME_LOST;

  for (guint i = 0; i < chase->n_chocolates; i++)
    clew_painter_draw_prop (painter, chase->chocolates[i], clew_draw_chocolate);
  clew_chase_draw_exit (painter, chase);
  clew_chase_draw_key (painter, chase);
  clew_chase_draw_decoy (painter, chase);
  clew_chase_draw_aims (painter, chase);

  if (!caught)
    clew_chase_draw_player (painter, chase, 0, painter->palette->thread);
  for (ClewHunterId id = 0; id < chase->tuning.plan.n_hunters; id++)
    if (!caught || id != chase->caught_by)
      clew_chase_draw_hunter (painter, chase, id, (ClewHunterGuise){ 1 });
  if (caught)
    clew_chase_draw_catch (painter, chase, 0);
}

static void
draw_xray (const ClewPainter *painter, gconstpointer game)
{
  const ClewChase *chase = clew_game_as_chase (game);

  clew_painter_draw_xray (painter, chase, (1U << chase->tuning.plan.n_hunters) - 1);
}

static const ClewOverlayKind mud_overlay = { draw_mud };
static const ClewOverlayKind xray_overlay = { draw_xray };
static const ClewOverlayKind pieces_overlay = { draw_pieces };

void
clew_scene_add_chase_ground (ClewScene *scene, const ClewGame *game)
{
  /* The player needs to see every cat. */
  scene->framing = CLEW_FRAMING_WHOLE;
  scene->hide_terrain = TRUE;
  clew_scene_add (scene, &mud_overlay, game->maze);
}

static void
compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  clew_scene_add_chase_ground (scene, game);
  if (view->aid || view->is_replay)
    clew_scene_add (scene, &xray_overlay, game);
  clew_scene_add (scene, &pieces_overlay, game);
}

const ClewModeArt clew_chase_art = { &clew_chase_mode, compose };
