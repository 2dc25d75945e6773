/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-screens.h"
#include "classic/clew-classic-lobby.h"

#include "classic/clew-classic-hud.h"
#include "classic/clew-classic-tools.h"
#include "classic/clew-result-card.h"
#include "common/clew-text.h"
#include "play/clew-speech.h"

#include <glib/gi18n.h>

static GMenuModel *
new_watch_menu (void)
{
  return clew_watch_menu_complete (g_menu_new (), TRUE);
}

static GMenuModel *
new_shaped_watch_menu (void)
{
  return clew_watch_menu_complete (g_menu_new (), FALSE);
}

static gboolean
is_on_squares (ClewSession *session)
{
  return clew_maze_is_square (clew_session_get_game (session)->maze);
}

static GtkWidget *
new_tools (ClewSession *session)
{
  return clew_classic_tools_new (session,
                                 is_on_squares (session) ? new_watch_menu : new_shaped_watch_menu);
}

GtkWidget *
clew_classic_new_result (ClewSession *session, ClewReviewFunc review)
{
  const ClewLevel *level = clew_game_as_classic (clew_session_get_game (session))->level;
  g_autofree char *note = g_strdup_printf (_ ("Steps\nShortest: %'u"), level->shortest);

  return clew_result_card_new (
    session, &(ClewVerdict){ .steps_note = note,
                             .review = review,
                             .new_watch_menu =
                               is_on_squares (session) ? new_watch_menu : new_shaped_watch_menu });
}

static GtkWidget *
new_result (ClewSession *session)
{
  return clew_classic_new_result (session, clew_classic_review);
}

char *
clew_classic_name_setup (const ClewGame *game)
{
  return clew_maze_name_size (game->maze);
}

char *
clew_classic_describe_progress (const ClewGame *game)
{
  const ClewClassic *classic = clew_game_as_classic (game);
  g_autofree char *setup = clew_mode_get_screens (game->mode)->name_setup (game);
  g_autofree char *share =
    g_strdup_printf (_ ("%d%% of the way"), (int) (100 * clew_classic_get_progress (classic)));
  g_autofree char *clock = clew_format_clock (clew_classic_get_score_ticks (classic));

  return g_strjoin (" · ", setup, share, clock, NULL);
}

char *
clew_classic_describe_moment (const ClewGame *game)
{
  g_autofree char *clock =
    clew_format_clock (clew_classic_get_score_ticks (clew_game_as_classic (game)));
  g_autofree char *steps = clew_format_steps (game->steps);

  return g_strjoin (" · ", clock, steps, NULL);
}

void
clew_classic_speak (const ClewGame *game, const char *news, GString *text)
{
  const GArray *hint = clew_game_as_classic (game)->hint;

  if (hint->len > 0)
    {
      const ClewDirection onward =
        clew_maze_direction_between (game->maze, game->mouse.cell, clew_route_get (hint, 0));
      g_autofree char *way = clew_name_way (game->maze, game->mouse.cell, onward);

      g_string_append_c (text, ' ');
      /* Translators: %s is a direction. */
      g_string_append_printf (text, _ ("Hint: %s."), way);
    }
  if (news != NULL)
    g_string_append_printf (text, " %s", news);

  /* Where there is a choice to make; at every step it would only be in the way. */
  if (game->steps == 0 || clew_maze_is_junction (game->maze, game->mouse.cell))
    clew_speak_of_cheese (game, text);
}

void
clew_classic_speak_plainly (const ClewGame *game, GString *text)
{
  clew_classic_speak (game, NULL, text);
}

static char *
format_result (const ClewScore *score)
{
  return clew_format_time (score->ticks);
}

static char *
describe_record (const GArray *scores)
{
  return clew_describe_best (scores, &clew_classic_mode, format_result);
}

const ClewModeScreens clew_classic_screens = {
  .mode = &clew_classic_mode,
  .flag_help = N_ ("Start a new Classic game"),
  .help = { N_ (
              "Lead the mouse to the cheese. Move with the arrow keys, click a cell, or swipe to run to the next junction. The red thread always shows the way back."),
            N_ (
              "Lost? Press Space for a hint, which adds a few seconds to your time. Escape pauses. Your game is saved for you.") },
  .blurb = N_ ("Lead the mouse to the cheese"),
  .describe_record = describe_record,
  .new_lobby = clew_classic_lobby_new,
  .new_heading = clew_classic_hud_new,
  .new_tools = new_tools,
  .new_result = new_result,
  .name_setup = clew_classic_name_setup,
  .describe_progress = clew_classic_describe_progress,
  .describe_moment = clew_classic_describe_moment,
  .speak = clew_classic_speak_plainly,
  .cues = (const ClewCue[]){ { CLEW_NEWS_WON, "goal" }, { 0 } },
};
