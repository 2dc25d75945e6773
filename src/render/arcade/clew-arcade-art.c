/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Arcade adds to a scene of Chase. It too moves by the game's own clock. */

#include "arcade/clew-arcade-props.h"
#include "arcade/clew-arcade.h"
#include "chase/clew-chase-art.h"
#include "chase/clew-chase-props.h"
#include "chase/clew-xray.h"
#include "clew-digits.h"
#include "clew-drawing.h"
#include "clew-sprites.h"

#define SECOND_MOUSE 0xa347d1
#define SCARED_FUR 0x8fd3ff
#define SCARED_MARKINGS 0x3a7fc4

#define FRIGHT_WARNING_TICKS (3 * CLEW_TICKS_PER_SECOND / 2)
#define FEAT_SECONDS 1.0

static gboolean
begin_at (const ClewPainter *painter, const ClewWalker *walker)
{
  return clew_painter_begin_sprite (
    painter,
    clew_walker_position (walker, painter->scene->maze, painter->scene->motion.tick_fraction),
    painter->sprite_size);
}

static void
draw_text (cairo_t *cr, const char *text, ClewPoint at, double size, ClewColour colour)
{
  ClewDigits digits;

  clew_digits_begin (&digits, cr);
  clew_digits_add (&digits, text, at, size, 3 * size);
  clew_digits_end (&digits, colour);
}

static void
draw_treats (const ClewPainter *painter, const ClewArcade *self)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (painter->scene->maze); cell++)
    if (self->round.treats[cell] != CLEW_TREAT_NONE)
      clew_painter_draw_prop (painter, cell,
                              self->round.treats[cell] == CLEW_TREAT_BELL ? clew_draw_bell
                                                                          : clew_draw_crumb);
}

static void
draw_caged_key (cairo_t *cr, const ClewPalette *palette)
{
  clew_draw_key (cr, palette);
  clew_draw_cage (cr, palette);
}

static void
draw_mouse (const ClewPainter *painter, const ClewArcade *self, guint seat)
{
  const ClewArcadeMouse *mouse = &self->round.mice[seat];
  const ClewColour colour = seat == 0 ? painter->palette->thread : SECOND_MOUSE;
  cairo_t *cr = painter->cr;

  clew_chase_draw_player (painter, &self->chase, seat, colour);
  if (!begin_at (painter, &self->chase.game.mice[seat]))
    return;

  if (mouse->safe_ticks_left > 0)
    clew_draw_countdown (cr, 0.66, (double) mouse->safe_ticks_left / self->tuning.safe_ticks,
                         painter->palette->hint);
  if (mouse->trap_ticks_left > 0)
    {
      clew_draw_cage (cr, painter->palette);
      clew_draw_countdown (cr, 0.8, (double) mouse->trap_ticks_left / self->tuning.trap_ticks,
                           painter->palette->current);
    }
  if (self->tuning.n_mice > 1)
    {
      clew_ellipse (cr, 0.36, -0.42, 0.27, 0.27);
      clew_fill_outlined (cr, colour, painter->palette);
      draw_text (cr, seat == 0 ? "1" : "2", (ClewPoint){ 0.36, -0.42 }, 0.46, 0xffffff);
    }
  cairo_restore (cr);
}

static void
draw_cat (const ClewPainter *painter, const ClewArcade *self, ClewHunterId id)
{
  const ClewArcadeCat *cat = &self->round.cats[id];
  const guint fright = self->round.fright_ticks_left;
  ClewCatLook look = clew_hunter_looks[id];
  cairo_t *cr = painter->cr;

  if (cat->is_scared)
    {
      look.fur = SCARED_FUR;
      look.markings = SCARED_MARKINGS;
    }
  clew_chase_draw_hunter (
    painter, &self->chase, id,
    (ClewHunterGuise){ clew_arcade_is_hunting (self, id) ? 1 : 0.85, &look,
                       cat->nap_ticks_left > 0 ? CLEW_CAT_BLINKING : CLEW_CAT_ALERT });
  if (clew_arcade_is_hunting (self, id) || !begin_at (painter, &self->chase.hunters[id].walker))
    return;

  const gboolean recovers = cat->is_scared && fright <= FRIGHT_WARNING_TICKS;

  clew_draw_countdown (cr, 0.62,
                       cat->is_scared ? (double) fright / self->tuning.fright_ticks
                                      : (double) cat->nap_ticks_left / self->tuning.nap_ticks,
                       recovers ? painter->palette->current : SCARED_MARKINGS);
  cairo_translate (cr, 0.55, -0.55 + 0.05 * clew_chase_sway (painter, &self->chase, 2));
  (recovers         ? clew_draw_alarm
   : cat->is_scared ? clew_draw_sweat
                    : clew_draw_snore) (cr, painter->palette);
  cairo_restore (cr);
}

/* Points float up from where they were earned, and a catch bursts. */
static void
draw_feat (const ClewPainter *painter, const ClewArcade *self)
{
  const ClewArcadeFeat feat = self->round.feat;
  const double age = clew_chase_seconds_since (painter, &self->chase, feat.at) / FEAT_SECONDS;
  const double progress = painter->scene->motion.calm ? 0.5 : age;
  const ClewPoint at = clew_cell_centre (painter->scene->maze, feat.cell);
  cairo_t *cr = painter->cr;

  if (feat.at == 0 || age >= 1 || !clew_painter_begin_sprite (painter, at, painter->sprite_size))
    return;

  if (feat.points == 0)
    {
      clew_draw_sparkles (cr, painter->palette, 0.8 + 1.4 * progress, 0.35 * (1 - progress),
                          progress);
    }
  else
    {
      g_autofree char *text = g_strdup_printf ("+%u", feat.points);

      cairo_translate (cr, 0, (at.y < 2 ? 1 : -1) * (0.6 + 0.6 * progress));
      clew_rounded_rectangle (cr, -0.7, -0.3, 1.4, 0.6, 0.3);
      clew_fill_outlined (cr, 0xfff3b8, painter->palette);
      draw_text (cr, text, (ClewPoint){ 0, 0 }, 0.46, 0x241f31);
    }
  cairo_restore (cr);
}

/* The seat of the mouse that was caught last. */
static guint
find_victim (const ClewArcade *self)
{
  return self->round.mice[1].trap_ticks_left > self->round.mice[0].trap_ticks_left;
}

static void
draw_pieces (const ClewPainter *painter, gconstpointer game)
{
  const ClewArcade *self = clew_game_as_arcade (game);
  const ClewChase *chase = &self->chase;
  /* A game can also end with a trap's time running out. */
  const gboolean pounced =
    self->lives == 0 && self->round.mice[find_victim (self)].trap_ticks_left > 0;

  draw_treats (painter, self);
  clew_chase_draw_exit (painter, chase);
  if (self->round.crumbs_owed > 0)
    clew_painter_draw_prop (painter, clew_chase_get_arena (chase)->key, draw_caged_key);
  else
    clew_chase_draw_key (painter, chase);
  clew_chase_draw_decoy (painter, chase);
  clew_chase_draw_aims (painter, chase);

  for (guint seat = 0; seat < self->tuning.n_mice; seat++)
    if (!pounced || seat != find_victim (self))
      draw_mouse (painter, self, seat);
  for (ClewHunterId id = 0; id < chase->tuning.plan.n_hunters; id++)
    if (!pounced || id != chase->caught_by)
      draw_cat (painter, self, id);
  if (pounced)
    clew_chase_draw_catch (painter, chase, find_victim (self));
  else
    draw_feat (painter, self);
}

static void
draw_searches (const ClewPainter *painter, const ClewArcade *self, gboolean of_hunting_cats)
{
  guint shown = 0;

  for (ClewHunterId id = 0; id < self->chase.tuning.plan.n_hunters; id++)
    if (self->round.cats[id].is_scared || (of_hunting_cats && clew_arcade_is_hunting (self, id)))
      shown |= 1U << id;
  clew_painter_draw_xray (painter, &self->chase, shown);
}

static void
draw_xray (const ClewPainter *painter, gconstpointer game)
{
  draw_searches (painter, clew_game_as_arcade (game), TRUE);
}

static void
draw_flights (const ClewPainter *painter, gconstpointer game)
{
  draw_searches (painter, clew_game_as_arcade (game), FALSE);
}

static const ClewOverlayKind xray_overlay = { draw_xray };
static const ClewOverlayKind flights_overlay = { draw_flights };
static const ClewOverlayKind pieces_overlay = { draw_pieces };

static void
compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  clew_scene_add_chase_ground (scene, game);
  clew_scene_add (scene, view->aid || view->is_replay ? &xray_overlay : &flights_overlay, game);
  clew_scene_add (scene, &pieces_overlay, game);
}

const ClewModeArt clew_arcade_art = { &clew_arcade_mode, compose };
