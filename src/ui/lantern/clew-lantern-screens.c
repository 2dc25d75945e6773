/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows of Lantern: Classic's parts, less all that would give the maze away. */

#include "classic/clew-classic-hud.h"
#include "classic/clew-classic-screens.h"
#include "classic/clew-classic-tools.h"
#include "common/clew-text.h"
#include "lantern/clew-lantern.h"

#include <glib/gi18n.h>

static GtkWidget *
new_tools (ClewSession *session)
{
  return clew_classic_tools_new (session, NULL);
}

static GtkWidget *
new_result (ClewSession *session)
{
  return clew_classic_new_result (session, clew_lantern_review);
}

/* How far it is to the goal is not known. */
static char *
describe_progress (const ClewGame *game)
{
  g_autofree char *size = clew_classic_name_setup (game);
  g_autofree char *seen =
    g_strdup_printf (_ ("%d%% seen"), (int) (100.0 * clew_game_as_lantern (game)->n_seen /
                                             clew_maze_n_cells (game->maze)));
  g_autofree char *steps = clew_format_steps (game->steps);

  return g_strjoin (" · ", size, seen, steps, NULL);
}

const ClewModeScreens clew_lantern_screens = {
  .mode = &clew_lantern_mode,
  .help = { N_ (
              "Turn on Lantern behind the Classic card. You see only what your light reaches, and what you have seen stays on the map."),
            N_ ("Take your time: the fewest steps win.") },
  .blurb = N_ ("See only what your light reaches"),
  .new_heading = clew_classic_hud_new,
  .new_tools = new_tools,
  .new_result = new_result,
  .name_setup = clew_classic_name_setup,
  .describe_progress = describe_progress,
  .describe_moment = clew_classic_describe_moment,
  .speak = clew_classic_speak_plainly,
  .cues = (const ClewCue[]){ { CLEW_NEWS_WON, "goal" }, { 0 } },
};
