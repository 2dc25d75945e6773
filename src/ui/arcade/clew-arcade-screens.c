/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows of Arcade. */

#include "arcade/clew-arcade-hud.h"
#include "arcade/clew-arcade.h"
#include "chase/clew-chase-card.h"
#include "chase/clew-chase-text.h"
#include "chase/clew-chase-tools.h"

#include <glib/gi18n.h>

static const ClewCue CUES[] = {
  { CLEW_NEWS_ATE_CRUMB, "crumb" },
  { CLEW_NEWS_KEY_FREED | CLEW_NEWS_RESCUED, "chocolate" },
  { CLEW_NEWS_TOOK_KEY, "key" },
  { CLEW_NEWS_RANG_BELL, "bell" },
  { CLEW_NEWS_FRIGHT_ENDED, "ghost-ending" },
  { CLEW_NEWS_TAGGED_CAT, "orb" },
  { CLEW_NEWS_POUNCED, "catch" },
  { CLEW_NEWS_ROUND_OVER, "win" },
  { 0 },
};

static char *
format_points (guint points)
{
  return g_strdup_printf (ngettext ("%'u point", "%'u points", points), points);
}

static char *
name_setup (const ClewGame *game)
{
  return clew_arcade_tables.name_variant (game->n_seats > 1 ? CLEW_TEAM_PAIR : CLEW_TEAM_SOLO);
}

static char *
describe_progress (const ClewGame *game)
{
  const ClewArcade *self = clew_game_as_arcade (game);
  g_autofree char *round = clew_format_round (self->chase.round);
  g_autofree char *points = format_points (self->banked);
  g_autofree char *lives =
    g_strdup_printf (ngettext ("%u life", "%u lives", self->lives), self->lives);

  return g_strjoin (" · ", round, points, lives, NULL);
}

static char *
explain_rules (const ClewArcade *self)
{
  return g_strjoin (
    "\n",
    _ (
      "Eat crumbs to free the key, then reach the exit to bank your points. Ring a bell, and chase the cats!"),
    self->tuning.n_mice > 1
      ? _ (
          "Mouse 1 has the letter keys, and mouse 2 the arrows. Touch a caught partner to set them free.")
      : NULL,
    NULL);
}

static char *
describe_banking (const ClewArcade *self)
{
  const guint to_go = self->tuning.life_points - self->banked % self->tuning.life_points;
  g_autofree char *banked = g_strdup_printf (
    ngettext ("%'u point banked.", "%'u points banked.", self->last_banked), self->last_banked);
  g_autofree char *next_life =
    g_strdup_printf (ngettext ("%'u more earns a life.", "%'u more earn a life.", to_go), to_go);

  return g_strjoin (" ", banked,
                    self->lives_earned > 0                 ? _ ("You have earned a life!")
                    : self->lives < self->tuning.max_lives ? next_life
                                                           : NULL,
                    NULL);
}

static GtkWidget *
new_card (ClewSession *session)
{
  const ClewArcade *self = clew_game_as_arcade (clew_session_get_game (session));
  const guint cleared = self->chase.tally.rounds_cleared;
  const gboolean over = self->lives == 0;
  g_autofree char *summary = over           ? NULL
                             : cleared == 0 ? explain_rules (self)
                                            : describe_banking (self);
  g_autofree char *points = format_points (self->banked);
  g_autofree char *rest =
    over ? clew_format_rounds_cleared (cleared)
         : g_strdup_printf (ngettext ("%u life", "%u lives", self->lives), self->lives);
  g_autofree char *score = g_strjoin (" · ", points, rest, NULL);

  return clew_chase_card_new_worded (session, summary, over || cleared > 0 ? score : NULL);
}

const ClewModeScreens clew_arcade_screens = {
  .mode = &clew_arcade_mode,
  .flag_help = N_ ("Start a new game of Arcade"),
  .help = { N_ (
              "Chase with three lives, alone or with a friend. Eat crumbs to free the key, and bank your points at the exit. A crumb under a cat’s nose scores triple."),
            N_ (
              "A bell scares the cats. They flee by the same algorithms, and you can tag them for points. Touch a caught partner in time, and no life is lost.") },
  .blurb = N_ ("Three lives, crumbs to eat, and a bell that scares the cats"),
  .new_heading = clew_arcade_hud_new,
  .new_tools = clew_chase_tools_new,
  .new_briefing = new_card,
  .new_result = new_card,
  .name_setup = name_setup,
  .describe_progress = describe_progress,
  .describe_moment = describe_progress,
  .cues = CUES,
};
