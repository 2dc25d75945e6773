/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows of Energy: Classic's parts, with the gauge, the reach and the plan. */

#include "classic/clew-classic-hud.h"
#include "classic/clew-classic-screens.h"
#include "classic/clew-classic-tools.h"
#include "classic/clew-result-card.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "energy/clew-energy-game.h"
#include "energy/clew-energy-gauge.h"
#include "energy/clew-energy-lobby.h"
#include "energy/clew-energy-session.h"

#include <glib/gi18n.h>

static GtkWidget *
new_heading (ClewSession *session)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), clew_classic_hud_new (session));
  gtk_box_append (GTK_BOX (box), clew_energy_gauge_new (session));
  return box;
}

static GMenuModel *
new_watch_menu (void)
{
  GMenu *menu = g_menu_new ();

  clew_watch_menu_append (menu, _ ("The Best Plan"), CLEW_SHOW_PLAN);
  clew_watch_menu_append (menu, _ ("Shortest Route Against Best Plan"), CLEW_SHOW_PLAN_AND_BFS);
  return clew_watch_menu_complete (menu, TRUE);
}

static GtkWidget *
new_tools (ClewSession *session)
{
  GtkWidget *tools = clew_classic_tools_new (session, new_watch_menu);
  GtkWidget *reach = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "clew-energy-symbolic",
                                   "action-name", "play.aid", "focus-on-click", FALSE, NULL);

  clew_name_control (reach, _ ("Show How Far Your Energy Reaches (R)"));
  gtk_box_append (GTK_BOX (tools), reach);
  return tools;
}

static GtkWidget *
new_briefing (ClewSession *session)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Play"), "use-underline", TRUE, "halign",
                  GTK_ALIGN_CENTER, "action-name", "play.dismiss-briefing", NULL);

  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "suggested-action");
  return g_object_new (
    ADW_TYPE_STATUS_PAGE, "icon-name", "clew-energy-symbolic", "title", _ ("Mind Your Energy"),
    "description",
    _ (
      "Every step costs 1, and you start with too little. Each orb gives back its number, once. Some cost more to fetch than they give, so plan before you move."),
    "child", button, NULL);
}

static GtkWidget *
new_result (ClewSession *session)
{
  const ClewEnergyGame *energy = clew_game_as_energy (clew_session_get_game (session));
  g_autofree char *note = g_strdup_printf (_ ("Steps\nPar: %'u"), energy->classic.level->par);
  ClewVerdict verdict = { NULL, note, clew_energy_review, new_watch_menu };

  if (energy->classic.game.outcome == CLEW_OUTCOME_LOST)
    verdict.headline = _ ("Out of Energy");
  else if (clew_game_get_stars (&energy->classic.game) == CLEW_MAX_STARS)
    verdict.headline = _ ("A Perfect Plan!");
  return clew_result_card_new (session, &verdict);
}

static char *
name_setup (const ClewGame *game)
{
  return clew_name_energy_setup (game->maze->width, game->maze->height,
                                 clew_game_as_energy (game)->classic.level->energy_level);
}

static char *
describe_moment (const ClewGame *game)
{
  g_autofree char *steps = clew_format_steps (game->steps);
  g_autofree char *energy = g_strdup_printf (_ ("Energy: %u"), clew_game_as_energy (game)->energy);

  return g_strjoin (" · ", steps, energy, NULL);
}

static void
speak (const ClewGame *game, GString *text)
{
  g_autofree char *energy = g_strdup_printf (_ ("Energy: %u."), clew_game_as_energy (game)->energy);

  clew_classic_speak (game, energy, text);
}

static char *
format_result (const ClewScore *score)
{
  const guint over = clew_score_get_steps_over_par (score);

  /* Translators: a result that took the fewest steps possible, or this many more. */
  return over == 0 ? g_strdup (_ ("par"))
                   : g_strdup_printf (ngettext ("%'u over par", "%'u over par", over), over);
}

static char *
describe_record (const GArray *scores)
{
  return clew_describe_best (scores, &clew_energy_mode, format_result);
}

const ClewModeScreens clew_energy_screens = {
  .mode = &clew_energy_mode,
  .help = { N_ (
              "Every step costs 1, and each orb gives back its number, once. Some orbs cost more to fetch than they give, so plan first."),
            N_ (
              "Press R to see how far your energy reaches, and Z to take a step back. Win in the fewest steps, with no hint, for three stars.") },
  .blurb = N_ ("Plan a route before you run dry"),
  .describe_record = describe_record,
  .new_lobby = clew_energy_lobby_new,
  .new_heading = new_heading,
  .new_tools = new_tools,
  .new_briefing = new_briefing,
  .new_result = new_result,
  .name_setup = name_setup,
  .describe_progress = clew_classic_describe_progress,
  .describe_moment = describe_moment,
  .speak = speak,
  .cues = (const ClewCue[]){ { CLEW_NEWS_WON, "goal" }, { CLEW_NEWS_TOOK_ORB, "orb" }, { 0 } },
};
