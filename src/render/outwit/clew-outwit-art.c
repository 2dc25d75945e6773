/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scene of Outwit. The subject of its aid is a ClewPreview. */

#include "clew-drawing.h"
#include "clew-game-scene.h"
#include "clew-painter.h"
#include "clew-sprites.h"
#include "outwit/clew-outwit-cats.h"
#include "outwit/clew-preview.h"
#include "outwit/clew-thought-art.h"

#include <math.h>

#define MUD 0x7a4f2a
#define PREVIEW_ALPHA 0.55

/* In cells. */
#define CAT_SIZE 0.84

typedef enum
{
  SIGN_NONE,
  SIGN_DOZING,
  SIGN_STUCK,
  SIGN_CAUGHT,
} Sign;

typedef struct
{
  ClewPoint at;
  ClewCatPose pose;
  Sign sign;
  guint held;
} Figure;

static void
draw_snores (cairo_t *cr, const ClewPalette *palette)
{
  for (int i = 0; i < 2; i++)
    for (int pass = 0; pass < 2; pass++)
      {
        const double x = -0.1 + 0.3 * i;
        const double y = 0.15 - 0.27 * i;
        const double half = 0.08 + 0.04 * i;

        clew_line (cr, x - half, y - half, x + half, y - half);
        cairo_line_to (cr, x - half, y + half);
        cairo_line_to (cr, x + half, y + half);
        clew_stroke (cr, pass == 0 ? palette->marks[CLEW_MARK_NONE] : palette->ink,
                     pass == 0 ? 0.15 : 0.065);
      }
}

/* Up to its chin, with a bubble for each beat that it still loses. */
static void
draw_mire (cairo_t *cr, const ClewPalette *palette, guint held)
{
  clew_ellipse (cr, 0, 0.33, 0.47, 0.17);
  clew_fill_outlined (cr, MUD, palette);
  for (guint i = 0; i < held; i++)
    clew_ellipse (cr, 0.22 * i - 0.11 * (held - 1), 0.34, 0.07, 0.07);
  clew_fill_outlined (cr, 0xffffff, palette);
}

static void
draw_figure (const ClewPainter *painter, const ClewPuzzleCat *cat, const Figure *figure)
{
  static void (*const SIGNS[]) (cairo_t *,
                                const ClewPalette *) = { [SIGN_DOZING] = draw_snores,
                                                         [SIGN_STUCK] = clew_draw_puzzlement,
                                                         [SIGN_CAUGHT] = clew_draw_alarm };
  cairo_t *cr = painter->cr;

  if (!clew_painter_begin_sprite (painter, figure->at, CAT_SIZE * painter->sprite_size))
    return;

  clew_draw_cat (cr, painter->palette, &clew_chapter_looks[clew_cat_get_family (cat)],
                 figure->pose);
  if (figure->held > 0)
    draw_mire (cr, painter->palette, figure->held);
  if (figure->sign != SIGN_NONE)
    {
      cairo_translate (cr, 0.38, -0.4);
      cairo_scale (cr, 0.6, 0.6);
      SIGNS[figure->sign](cr, painter->palette);
    }
  cairo_restore (cr);
}

static Figure
figure_at_rest (const ClewPuzzle *puzzle,
                const ClewPuzzlePosition *position,
                guint cat,
                ClewBeatKind doing)
{
  const ClewPoint mouse = clew_cell_centre (puzzle->maze, position->mouse);
  Figure figure = { clew_cell_centre (puzzle->maze, position->cats[cat]),
                    .held = position->held[cat] };

  figure.pose.look_x = CLAMP (mouse.x - figure.at.x, -1, 1);
  figure.pose.look_y = CLAMP (mouse.y - figure.at.y, -1, 1);
  if (position->cats[cat] == position->mouse)
    {
      /* Aside, so that the mouse can still be seen. */
      figure.at.y -= 0.28;
      figure.pose.mood = CLEW_CAT_PLEASED;
      figure.sign = SIGN_CAUGHT;
    }
  else if (figure.held > 0)
    {
      figure.pose.mood = CLEW_CAT_DISTRACTED;
    }
  else if (doing == CLEW_BEAT_DOZE)
    {
      figure.pose.mood = CLEW_CAT_BLINKING;
      figure.sign = SIGN_DOZING;
    }
  else if (doing == CLEW_BEAT_STUCK)
    {
      figure.sign = SIGN_STUCK;
    }

  /* Cats that share a cell stand a little apart. */
  for (guint other = 0; other < puzzle->n_cats; other++)
    if (other != cat && position->cats[other] == position->cats[cat])
      figure.at.x += other < cat ? 0.14 : -0.14;
  return figure;
}

/* What it would do if the mouse waited. */
static ClewBeatKind
find_bent (const ClewPuzzle *puzzle, const ClewPuzzlePosition *position, guint cat)
{
  g_autoptr (ClewThought) thought =
    clew_thought_new (puzzle, cat, position->cats[cat], position->mouse);

  if (thought->end == CLEW_THOUGHT_DOZES)
    return CLEW_BEAT_DOZE;
  return thought->route->len > 1 ? CLEW_BEAT_STEP : CLEW_BEAT_STUCK;
}

static Figure
figure_in_turn (const ClewOutwit *outwit, guint cat, double tick_fraction)
{
  const ClewPuzzlePosition before = clew_outwit_get_position_at (outwit, outwit->n_moves - 1);
  const ClewBeat *beats = clew_outwit_get_last_turn (outwit)->beats[cat];
  const double time = (outwit->shown_ticks + tick_fraction) / CLEW_OUTWIT_BEAT_TICKS - 1;
  const int beat = CLAMP ((int) floor (time), 0, CLEW_CAT_BEATS - 1);
  const double progress = CLAMP (time - beat, 0, 1);
  const ClewPoint from =
    clew_cell_centre (outwit->game.maze, beat > 0 ? beats[beat - 1].cell : before.cats[cat]);
  const ClewPoint to = clew_cell_centre (outwit->game.maze, beats[beat].cell);

  if (time < 0 || (beats[0].kind != CLEW_BEAT_STEP && beats[beat].kind != CLEW_BEAT_STEP))
    return figure_at_rest (outwit->puzzle, &before, cat, beats[0].kind);
  return (
    Figure){ { from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress },
             { CLEW_CAT_ALERT, sin ((beat + progress) * G_PI), to.x - from.x, to.y - from.y } };
}

static void
draw_cats (const ClewPainter *painter, gconstpointer game)
{
  const ClewOutwit *outwit = clew_game_as_outwit (game);
  const ClewPuzzle *puzzle = outwit->puzzle;
  const ClewPuzzlePosition position = clew_outwit_get_position (outwit);

  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    {
      const Figure figure =
        clew_outwit_is_showing_turn (outwit)
          ? figure_in_turn (outwit, cat, painter->scene->motion.tick_fraction)
          : figure_at_rest (puzzle, &position, cat, find_bent (puzzle, &position, cat));

      draw_figure (painter, &puzzle->cats[cat], &figure);
    }
}

/* Where the mouse and the cats would end up. */
static void
draw_outcome (const ClewPainter *painter, gconstpointer subject)
{
  const ClewPreview *preview = subject;
  const ClewPuzzle *puzzle = preview->puzzle;
  const ClewPoint mouse = clew_cell_centre (puzzle->maze, preview->before.mouse);
  const gboolean lost = preview->turn.outcome == CLEW_PUZZLE_LOST;
  cairo_t *cr = painter->cr;

  clew_rounded_rectangle (cr, mouse.x - 0.39, mouse.y - 0.39, 0.78, 0.78, 0.12);
  clew_stroke (cr, lost ? painter->palette->current : painter->palette->ink, 0.045);

  cairo_push_group (cr);
  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    if (preview->turn.after.cats[cat] != preview->before.cats[cat])
      {
        const Figure figure = figure_at_rest (puzzle, &preview->turn.after, cat,
                                              preview->turn.beats[cat][CLEW_CAT_BEATS - 1].kind);

        draw_figure (painter, &puzzle->cats[cat], &figure);
      }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, PREVIEW_ALPHA);
}

static void
draw_tip (const ClewPainter *painter, gconstpointer game)
{
  const ClewOutwit *outwit = clew_game_as_outwit (game);
  cairo_t *cr = painter->cr;

  if (!clew_painter_begin_sprite (painter,
                                  clew_cell_centre (outwit->game.maze, outwit->game.mouse.cell), 1))
    return;

  if (outwit->tip.move == CLEW_WAIT)
    {
      clew_ellipse (cr, 0, 0, 0.42, 0.42);
      clew_stroke (cr, painter->palette->hint, 0.07);
    }
  else
    {
      cairo_rotate (cr, clew_direction_angle (outwit->tip.move));
      cairo_translate (cr, 0.85, 0);
      clew_draw_hint_arrow (cr, painter->palette);
    }
  cairo_restore (cr);
}

/* Steps must be counted, and an open floor has nothing else to count them by. */
static void
draw_chequers (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMaze *maze = subject;

  for (int y = 0; y < maze->height; y++)
    for (int x = y % 2; x < maze->width; x += 2)
      cairo_rectangle (painter->cr, x, y, 1, 1);
  clew_set_colour (painter->cr, painter->palette->wall, 0.09);
  cairo_fill (painter->cr);
}

/* Where the cat that caught the mouse set out from. */
static void
draw_pounce (const ClewPainter *painter, gconstpointer subject)
{
  const ClewPreview *preview = subject;
  const guint cat = preview->turn.catcher;
  const Figure figure = figure_at_rest (preview->puzzle, &preview->before, cat, CLEW_BEAT_STEP);

  cairo_push_group (painter->cr);
  draw_figure (painter, &preview->puzzle->cats[cat], &figure);
  cairo_pop_group_to_source (painter->cr);
  cairo_paint_with_alpha (painter->cr, PREVIEW_ALPHA);
}

static void
draw_cheese (const ClewPainter *painter, gconstpointer puzzle)
{
  clew_painter_draw_prop (painter, ((const ClewPuzzle *) puzzle)->cheese, clew_draw_cheese);
}

static const ClewOverlayKind chequers_overlay = { draw_chequers };
static const ClewOverlayKind pounce_overlay = { draw_pounce };
static const ClewOverlayKind cheese_overlay = { draw_cheese };
static const ClewOverlayKind cats_overlay = { draw_cats };
static const ClewOverlayKind outcome_overlay = { draw_outcome };
static const ClewOverlayKind tip_overlay = { draw_tip };

static void
compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  const ClewOutwit *outwit = clew_game_as_outwit (game);
  const gboolean at_rest =
    !clew_outwit_is_showing_turn (outwit) && game->outcome == CLEW_OUTCOME_OPEN;
  const ClewPreview *preview = at_rest ? view->aid_subject : NULL;

  scene->framing = CLEW_FRAMING_WHOLE;
  clew_scene_add (scene, &chequers_overlay, game->maze);
  clew_scene_add (scene, &clew_attention_overlay, game);
  if (preview != NULL)
    clew_scene_add (scene, &clew_thoughts_overlay, preview);
  else if (at_rest)
    clew_scene_add (scene, &clew_intentions_overlay, game);
  clew_scene_add (scene, &cheese_overlay, outwit->puzzle);
  if (preview != NULL && clew_outwit_is_caught (outwit))
    clew_scene_add (scene, &pounce_overlay, preview);
  clew_scene_add_mice (scene, game, view);
  clew_scene_add (scene, &cats_overlay, game);
  if (preview != NULL && !clew_outwit_is_caught (outwit))
    clew_scene_add (scene, &outcome_overlay, preview);
  if (outwit->tip.kind == CLEW_TIP_MOVE)
    clew_scene_add (scene, &tip_overlay, game);
}

const ClewModeArt clew_outwit_art = { &clew_outwit_mode, compose };
