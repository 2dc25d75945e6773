/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows of Chase. It moves too fast for anything more to be spoken. */

#include "arcade/clew-arcade-offer.h"
#include "chase/clew-chase-card.h"
#include "chase/clew-chase-hud.h"
#include "chase/clew-chase-text.h"
#include "chase/clew-chase-tools.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "home/clew-lobby.h"

#include <glib/gi18n.h>

static const ClewCue CUES[] = {
  { CLEW_NEWS_TOOK_KEY, "key" },
  { CLEW_NEWS_TOOK_CHOCOLATE, "chocolate" },
  { CLEW_NEWS_GHOST_ENDED, "ghost-ending" },
  { CLEW_NEWS_LOST, "catch" },
  { CLEW_NEWS_ROUND_OVER, "win" },
  { 0 },
};

static char *
name_setup (const ClewGame *game)
{
  const ClewTable table = clew_table_from_id (game->table);

  return clew_chase_tables.name_variant (table.kind == &clew_chase_tables ? table.variant
                                                                          : CLEW_PACE_NORMAL);
}

static char *
describe_progress (const ClewGame *game)
{
  g_autofree char *round = clew_format_round (clew_game_as_chase (game)->round);
  g_autofree char *clock = clew_format_clock (game->ticks);

  return g_strjoin (" · ", round, clock, NULL);
}

static char *
format_result (const ClewScore *score)
{
  return clew_format_rounds_cleared (clew_score_get_figure (score, CLEW_CHASE_ROUNDS));
}

static char *
describe_record (const GArray *scores)
{
  return clew_describe_best (scores, &clew_chase_mode, format_result);
}

static GtkWidget *
new_lobby (ClewStore *store)
{
  ClewProfile *player = clew_store_get_player (store);
  g_autoptr (GtkStringList) paces = gtk_string_list_new (
    (const char *[]){ C_ ("pace", "Normal"), C_ ("pace", "Gentle"), C_ ("pace", "Kitten"), NULL });
  GtkWidget *options = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *group = adw_preferences_group_new ();
  GtkWidget *row =
    g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("P_ace"), "use-underline", TRUE, "subtitle",
                  _ ("Gentle suits slower hands, and Kitten the youngest"), "model", paces, NULL);

  clew_bind_choice (clew_profile_get_settings (player), "chase-pace", row);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
  gtk_box_append (GTK_BOX (options), group);
  gtk_box_append (GTK_BOX (options), clew_arcade_offer_new ());
  return clew_lobby_new (&clew_chase_mode, player, options);
}

const ClewModeScreens clew_chase_screens = {
  .mode = &clew_chase_mode,
  .flag_help = N_ ("Start a new game of Chase"),
  .help = { N_ (
              "Fetch the golden key, then reach the exit before a cat reaches you. Chocolate lets you pass through walls for a moment, but not through cats. Mud is slow."),
            N_ (
              "Each cat finds you with a real search algorithm. Press X to see what they are thinking.") },
  .blurb = N_ ("Outrun three cats steered by real algorithms"),
  .describe_record = describe_record,
  .new_lobby = new_lobby,
  .new_heading = clew_chase_hud_new,
  .new_tools = clew_chase_tools_new,
  .new_briefing = clew_chase_card_new,
  .new_result = clew_chase_card_new,
  .name_setup = name_setup,
  .describe_progress = describe_progress,
  .describe_moment = describe_progress,
  .cues = CUES,
};
