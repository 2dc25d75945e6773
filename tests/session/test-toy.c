/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-game-json.h"
#include "session-test.h"
#include "toy/toy-mode.h"

static void
gather_news (ClewNews *all, ClewNews news)
{
  *all |= news;
}

static const ClewGame *
begin (Desk *desk)
{
  return desk_open (desk, clew_session_new_preferred (&desk->host, clew_mode_find ("toy")));
}

static void
test_it_plays_saves_resumes_and_ranks (Desk *desk, gconstpointer data)
{
  ClewNews news = 0;

  begin (desk);
  g_signal_connect_swapped (desk->session, "news", G_CALLBACK (gather_news), &news);
  desk_tap (desk, 0, CLEW_EAST);
  desk_tap (desk, 1, CLEW_EAST);
  clew_session_hint (desk->session);
  desk_tap (desk, 1, CLEW_EAST);
  g_assert_cmpuint (news, ==, CLEW_NEWS_STEPPED | TOY_NEWS_CLAPPED);
  desk_restart (desk);

  const ClewGame *game =
    desk_open (desk, clew_session_new_from_save (&desk->host, desk_get_autosave (desk, &toy_mode)));
  g_autoptr (JsonObject) stored = json_object_new ();

  clew_game_write_json (game, stored);
  g_assert_cmpstr (json_object_get_string_member (stored, "log"), ==, "0E15@1E15@1C0@1E");
  g_assert_cmpuint (game->mice[0].cell, ==, 1);
  g_assert_cmpuint (game->mice[1].cell, ==, 2);

  clew_session_run (desk->session, 0, CLEW_EAST);
  clew_session_point (desk->session, 1, 3.5, 0.5);
  desk_wait (desk, 300);
  g_assert_cmpint (clew_session_get_phase (desk->session), ==, CLEW_PHASE_ENDED);
  desk_restart (desk);

  g_autoptr (GArray) standings =
    clew_standings_new (desk->host.store, &(ClewStandingsQuery){ "toy-corridor" });

  g_assert_cmpuint (standings->len, ==, 1);
  g_assert_cmpuint (
    clew_score_get_figure (&g_array_index (standings, ClewStanding, 0).score, "claps"), ==, 1);
}

static void
test_held_keys_belong_to_their_seat (Desk *desk, gconstpointer data)
{
  const ClewGame *game = begin (desk);

  clew_session_press (desk->session, 0, CLEW_EAST);
  desk_tap (desk, 1, CLEW_EAST);
  desk_wait (desk, 1000);
  g_assert_cmpuint (game->mice[0].cell, ==, 3);
  g_assert_cmpuint (game->mice[1].cell, ==, 1);
}

static void
test_both_mice_are_drawn (Desk *desk, gconstpointer data)
{
  const ClewGame *game = begin (desk);

  desk_tap (desk, 1, CLEW_EAST);
  desk_tap (desk, 1, CLEW_EAST);

  const ClewScene scene = clew_scene_of_game (game, &(ClewGameView){ 0 });
  const ClewViewport viewport = { 160, 40, 40 };
  const ClewPalette *palette = clew_palette_get (FALSE, FALSE);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 160, 40);
  cairo_t *cr = cairo_create (surface);

  clew_scene_draw (&scene, cr, &viewport, 1, palette);
  cairo_surface_flush (surface);

  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (surface);

  for (guint x = 0; x < 4; x++)
    g_assert_cmpint ((pixels[20 * 160 + 40 * x + 20] & 0xffffff) == palette->marks[CLEW_MARK_NONE],
                     ==, x % 2);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  desk_add_test ("/toy/it-plays-saves-resumes-and-ranks", test_it_plays_saves_resumes_and_ranks);
  desk_add_test ("/toy/held-keys-belong-to-their-seat", test_held_keys_belong_to_their_seat);
  desk_add_test ("/toy/both-mice-are-drawn", test_both_mice_are_drawn);
  return g_test_run ();
}
