/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-game-scene.h"
#include "energy-test.h"

/* A digest of the picture of one cell of the corridor level, after walking @letters. */
static char *
look_at (int x, int y, int cell_size, const ClewPalette *palette, guint value, const char *letters)
{
  g_autoptr (ClewLevel) level = test_corridor_level ();

  level->energy = 30;
  level->orbs.at[0].value = value;
  level->orbs.len = value > 0;

  g_autoptr (ClewGame) game = clew_energy_game_new (level, &clew_classic_tuning);
  const ClewViewport viewport = { cell_size, cell_size, cell_size, -x * cell_size, -y * cell_size };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, cell_size, cell_size);
  cairo_t *cr = cairo_create (surface);

  test_walk_letters (game, letters);
  const ClewScene scene = clew_scene_of_game (game, &(ClewGameView){ 0 });

  clew_scene_draw (&scene, cr, &viewport, 1, palette);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  char *digest =
    g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                 cell_size * cairo_image_surface_get_stride (surface));

  cairo_surface_destroy (surface);
  return digest;
}

/* Whether an orb of value @a can be told from one of value @b, where 0 is no orb. */
static gboolean
differ (int y, int cell_size, const ClewPalette *palette, guint a, guint b, const char *letters)
{
  g_autofree char *first = look_at (1, y, cell_size, palette, a, letters);
  g_autofree char *second = look_at (1, y, cell_size, palette, b, letters);

  return !g_str_equal (first, second);
}

static void
test_values_and_dots (void)
{
  for (guint style = 0; style < 4; style++)
    {
      const ClewPalette *palette = clew_palette_get (style % 2, style / 2);

      g_assert_true (differ (2, 32, palette, 6, 8, ""));
      g_assert_true (differ (2, 4, palette, 6, 0, ""));
      g_assert_false (differ (2, 4, palette, 6, 8, ""));
    }
}

static void
test_taking_an_orb (void)
{
  const ClewPalette *palette = clew_palette_get (FALSE, FALSE);

  /* The gain shows in the cell above. A few steps later, nothing is left in either. */
  g_assert_true (differ (1, 32, palette, 6, 8, "ESS"));
  g_assert_false (differ (1, 32, palette, 6, 0, "ESSNNEE"));
  g_assert_false (differ (2, 32, palette, 6, 0, "ESSNNEE"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/orbs/values-and-dots", test_values_and_dots);
  g_test_add_func ("/orbs/taking-an-orb", test_taking_an_orb);
  return g_test_run ();
}
