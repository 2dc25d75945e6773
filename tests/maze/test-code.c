/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-code.h"
#include "clew-error.h"
#include "clew-test.h"

static void
assert_reads_as (const char *text, const ClewRecipe *expected)
{
  g_autoptr (GError) error = NULL;
  ClewRecipe recipe;

  clew_code_parse (text, &recipe, &error);
  g_assert_no_error (error);
  g_assert_cmpmem (&recipe, sizeof recipe, expected, sizeof *expected);
}

static void
assert_refused (const char *text, ClewError code, const char *cause)
{
  g_autoptr (GError) error = NULL;
  ClewRecipe recipe;

  g_assert_false (clew_code_parse (text, &recipe, &error));
  g_assert_error (error, CLEW_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_round_trip (void)
{
  ClewRandom random = { 1 };

  for (guint i = 0; i < 2000; i++)
    {
      ClewRecipe recipe = clew_recipe_for_preset (i % CLEW_SIZE_CUSTOM, clew_random_next (&random));

      recipe.energy = clew_random_below (&random, CLEW_N_ENERGY_LEVELS);
      if (i % 3 == 0)
        recipe.width = 2 + clew_random_below (&random, 999);
      if (i % 5 == 0)
        recipe.loop_percent = clew_random_below (&random, 101);
      if (i % 7 == 0)
        recipe.rough_percent = clew_random_below (&random, CLEW_MAX_ROUGH_PERCENT + 1);
      recipe.generator = clew_random_below (&random, CLEW_N_GENERATORS);

      g_autofree char *code = clew_code_format (&recipe);
      assert_reads_as (code, &recipe);
    }
}

/* Codes are kept by players, so these can never change. The codes and the digests of their cells
 * come from a separate program written from docs/storage.md. */
static void
test_pinned (void)
{
  static const struct
  {
    const char *code;
    ClewRecipe recipe;
    const char *digest;
  } pins[] = {
    { "1000-0001-ZAJ5",
      { .width = 15, .height = 15, .loop_percent = 0, .seed = 2026 },
      "572f68e8eda99a47ccf5eea3c892593f" },
    { "1030-0001-ZA5X",
      { .width = 15, .height = 15, .seed = 2026, .energy = CLEW_ENERGY_TIGHT },
      "572f68e8eda99a47ccf5eea3c892593f" },
    { "100F-ZZZZ-ZZW5",
      { .width = 100, .height = 100, .loop_percent = 0, .seed = 4294967295 },
      "340c0b77458ed76a5beeda4a6a53740a" },
    { "100G-0000-0702-Z83G",
      { .width = 2, .height = 1000, .loop_percent = 0, .seed = 7 },
      "f9b1d09fba87d60bbfef8d0e3120f13a" },
    { "110G-3NQK-8N0N-0F68-00E0",
      { .width = 21, .height = 15, .loop_percent = 25, .seed = 123456789 },
      "9912614ef38b9581acfa020de058f26e" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autofree char *code = clew_code_format (&pins[i].recipe);
      g_autoptr (ClewMaze) maze = clew_recipe_build (&pins[i].recipe, NULL);
      g_autofree guint8 *cells = test_pack_cells (maze);
      g_autofree char *digest =
        g_compute_checksum_for_data (G_CHECKSUM_MD5, cells, clew_maze_n_cells (maze));

      g_assert_cmpstr (code, ==, pins[i].code);
      g_assert_cmpstr (digest, ==, pins[i].digest);
      assert_reads_as (pins[i].code, &pins[i].recipe);
    }
}

/* These digests are Clew's own output: they guard against change, and test-generator.c against
 * error. */
static void
test_generators_pinned (void)
{
  static const char *const digests[CLEW_N_GENERATORS] = {
    "423336a66f0feb6ebb231cd0abd9cdaa", "dfe3444fdb4bc3b0b1a25437f93dc1c2",
    "ccf3ea6ff7fd92292feff4d91da3244c", "2551a1e81ec13ca8af55450fff4e2cc4",
    "43d80382586af35654e1429a89ba2013", "bd6d42fd7fffcfdd170487b76b1ea7f9",
    "920f155f70ab8e829ebf27342b44377f", "78853da140e96d514c370c6a3204e441",
    "586f890f96f7dd75680856aac212f646", "88eccc8cec9ff396c03d587a1551e20d",
    "88ef17877f7606174ff5d7432adeec65",
  };

  for (ClewGeneratorId id = 0; id < CLEW_N_GENERATORS; id++)
    {
      const ClewRecipe recipe = {
        id, 23, 14, .loop_percent = 5, .seed = 2026, .rough_percent = 20
      };
      g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
      g_autofree guint8 *cells = test_pack_cells (maze);
      g_autofree char *digest =
        g_compute_checksum_for_data (G_CHECKSUM_MD5, cells, clew_maze_n_cells (maze));

      g_assert_cmpstr (digest, ==, digests[id]);
    }
}

static void
test_as_people_type (void)
{
  static const char *const spellings[] = { "1000-0001-zaj5", "10000001ZAJ5", "  1000 0001 ZAJ5\r\n",
                                           "lOOO-OOOl-ZAJ5", "“1000–0001–ZAJ5”." };
  const ClewRecipe recipe = clew_recipe_for_preset (CLEW_SIZE_SMALL, 2026);

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_reads_as (spellings[i], &recipe);
}

static void
test_every_slip_is_caught (void)
{
  const char *good = "10000001ZAJ5";

  for (guint i = 0; i < strlen (good); i++)
    {
      g_autofree char *swapped = g_strdup (good);

      for (const char *symbol = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *symbol != '\0'; symbol++)
        {
          g_autofree char *typo = g_strdup (good);

          typo[i] = *symbol;
          if (*symbol != good[i])
            assert_refused (typo, CLEW_ERROR_INVALID, "mistake");
        }
      if (i > 0 && good[i] != good[i - 1])
        {
          swapped[i] = good[i - 1];
          swapped[i - 1] = good[i];
          assert_refused (swapped, CLEW_ERROR_INVALID, "mistake");
        }
    }
}

static void
test_refusals (void)
{
  g_autofree char *endless = g_strnfill (100000, 'A');

  assert_refused ("", CLEW_ERROR_INVALID, "groups of four");
  assert_refused ("1000-000", CLEW_ERROR_INVALID, "groups of four");
  assert_refused ("1000-0000-00Ж0", CLEW_ERROR_INVALID, "“Ж”");
  assert_refused ("\xff\xfe", CLEW_ERROR_INVALID, "groups of four");
  assert_refused (endless, CLEW_ERROR_INVALID, "too long");
  assert_refused ("2000-0000-017G", CLEW_ERROR_TOO_NEW, "newer");
  /* A sixth shape, and a fifth outline. */
  assert_refused ("10MG-0000-0109-0922", CLEW_ERROR_TOO_NEW, "newer");
  assert_refused ("110G-0000-0109-0900-056D", CLEW_ERROR_TOO_NEW, "newer");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/code/round-trip", test_round_trip);
  g_test_add_func ("/code/pinned", test_pinned);
  g_test_add_func ("/code/generators-pinned", test_generators_pinned);
  g_test_add_func ("/code/as-people-type", test_as_people_type);
  g_test_add_func ("/code/every-slip-is-caught", test_every_slip_is_caught);
  g_test_add_func ("/code/refusals", test_refusals);
  return g_test_run ();
}
