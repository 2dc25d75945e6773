/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows of Duel. */

#include "common/clew-widgets.h"
#include "duel/clew-duel-parts.h"
#include "duel/clew-duel-session.h"
#include "duel/clew-duel-tally.h"
#include "play/clew-speech.h"

#include <glib/gi18n.h>

static void
update_call (ClewSession *session, gpointer label)
{
  const guint seconds =
    clew_duel_count_seconds (clew_game_as_duel (clew_session_get_game (session)));

  if (clew_session_is_still (session))
    gtk_label_set_text (label, _ ("Move to go on"));
  else if (seconds > 0)
    clew_label_printf (label, _ ("Ready… %u"), seconds);
  else
    gtk_label_set_text (label, _ ("Go!"));
}

static GtkWidget *
new_tools (ClewSession *session)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "margin-start", 9, NULL);

  gtk_widget_add_css_class (label, "title-4");
  clew_part_follow (label, session, update_call);
  return label;
}

static char *
name_setup (const ClewGame *game)
{
  return g_strdup (clew_game_as_duel (game)->setup.own_level != NULL ? _ ("One round")
                                                                     : _ ("First to three rounds"));
}

static char *
describe_progress (const ClewGame *game)
{
  const ClewDuelSeat *seats = clew_game_as_duel (game)->seats;

  return clew_format_tally (clew_duelist_get_name (&seats[0].who, 0),
                            clew_duelist_get_name (&seats[1].who, 1),
                            (const guint[]){ seats[0].wins, seats[1].wins });
}

static char *
describe_record (const GArray *scores)
{
  ClewDuelist who[CLEW_MAX_SEATS];
  guint wins[CLEW_MAX_SEATS];

  if (!clew_duel_tally_get_latest (who, wins))
    return NULL;
  return clew_format_tally (clew_duelist_get_name (&who[0], 0), clew_duelist_get_name (&who[1], 1),
                            wins);
}

static void
speak (const ClewGame *game, GString *text)
{
  const ClewDuel *duel = clew_game_as_duel (game);
  g_autofree char *second = clew_describe_surroundings (game, game->mice[1].cell);

  g_string_append_printf (text, " %s: %s ", clew_duelist_get_name (&duel->seats[1].who, 1), second);
  if (duel->countdown_ticks > 0)
    g_string_append_printf (text, _ ("Ready… %u"), clew_duel_count_seconds (duel));
}

const ClewModeScreens clew_duel_screens = {
  .mode = &clew_duel_mode,
  .flag_help = N_ ("Start a duel, on FILE if there is one"),
  .help = { N_ (
              "Two mice race for one cheese, over routes that are equally long. The left one takes the keys at WASD, and the right one the arrows. Either can use the pointer."),
            N_ (
              "The first to win three rounds wins. Whoever loses a round can take a head start. Alone? Race a solver that has to explore on foot.") },
  .blurb = N_ ("Race a friend on one keyboard"),
  .describe_record = describe_record,
  .new_lobby = clew_duel_lobby_new,
  .new_heading = clew_duel_hud_new,
  .new_tools = new_tools,
  .new_briefing = clew_duel_card_new,
  .new_result = clew_duel_card_new,
  .name_setup = name_setup,
  .describe_progress = describe_progress,
  .describe_moment = describe_progress,
  .speak = speak,
  .cues = (const ClewCue[]){ { CLEW_NEWS_GO, "orb" },
                             { CLEW_NEWS_ROUND_OVER, "win" },
                             { CLEW_NEWS_WON, "goal" },
                             { 0 } },
};
