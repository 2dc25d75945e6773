/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The levels of the journey, and the daily puzzles. */

#include "clew-journey.h"
#include "clew-puzzle-text.h"
#include "outwit-test.h"
#include "outwit/clew-puzzle-daily.h"
#include "outwit/clew-puzzle-finder.h"

static void
add_to_checksum (GChecksum *checksum, const ClewPuzzle *puzzle)
{
  g_autoptr (GString) text = clew_puzzle_write_text (puzzle);

  for (guint i = 0; i < puzzle->n_cats; i++)
    g_string_append_printf (text, "%s %u\n", puzzle->cats[i].solver->id, puzzle->cats[i].attention);
  g_checksum_update (checksum, (const guchar *) text->str, text->len);
}

static void
test_every_level (void)
{
  for (guint i = 0; i < clew_journey_n_levels; i++)
    {
      const ClewJourneyLevel *level = &clew_journey_levels[i];
      g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (level);
      g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);
      const ClewPlanShape shape = clew_puzzle_measure_plan (puzzle, plan->moves);

      g_test_message ("%s", level->id);
      g_assert_cmpuint (plan->par, ==, level->par);
      test_assert_good_level (puzzle);
      g_assert_cmpuint (shape.n_retreats, >, 0);
      g_assert_cmpuint (shape.n_chases, >=, level->par / 8);
      g_assert_cmpint (MAX (puzzle->maze->width, puzzle->maze->height), <=, 8);
      g_assert_cmpint (puzzle->n_cats > 1, ==, level->chapter == CLEW_CHAPTER_TOGETHER);
      g_assert_true (puzzle->n_cats > 1 ||
                     clew_chapter_for_cat (&puzzle->cats[0]) == &clew_chapters[level->chapter]);
    }
}

static void
test_all_differ (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < clew_journey_n_levels; i++)
    {
      const ClewJourneyLevel *level = &clew_journey_levels[i];
      g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (level);
      g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, NULL);

      g_assert_true (clew_journey_find (level->id) == level);
      g_assert_true (g_hash_table_add (seen, g_strdup (clew_journey_level_get_name (level))));
      g_assert_true (g_hash_table_add (seen, test_describe_board (puzzle)));
      g_assert_true (g_hash_table_add (seen, g_strdup (plan->moves)));
    }
  g_assert_null (clew_journey_find ("no-such-level"));
}

static void
test_chapters_climb (void)
{
  const ClewJourneyLevel *next = clew_journey_levels;

  for (ClewChapterId chapter = 0; chapter < CLEW_N_CHAPTERS; chapter++)
    {
      guint n_levels;
      const ClewJourneyLevel *levels = clew_journey_get_chapter (chapter, &n_levels);
      g_autoptr (ClewPuzzle) opener = clew_journey_level_load (levels);

      g_assert_true (levels == next);
      g_assert_cmpuint (n_levels, >=, 8);
      g_assert_cmpuint (clew_maze_n_cells (opener->maze), <=, 16);
      for (guint i = 0; i < n_levels; i++, next++)
        {
          g_assert_cmpint (levels[i].chapter, ==, chapter);
          g_assert_true (i == 0 || levels[i].par > levels[i - 1].par);
        }
    }
  g_assert_cmpuint (clew_journey_levels[0].par, <=, 6);
  g_assert_cmpuint (next[-1].par, >=, 35);
}

/* Profiles keep stars by id, so a released level keeps its board. A new one is left out here. */
static void
test_ids_keep_their_boards (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < clew_journey_n_levels; i++)
    {
      g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (&clew_journey_levels[i]);

      g_checksum_update (checksum, (const guchar *) clew_journey_levels[i].id, -1);
      add_to_checksum (checksum, puzzle);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "45ea4a207419ba6c95107d47fc7985b8");
}

static void
check_days (const char *first, guint n_days, const char *expected)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  const ClewSolver *yesterday = NULL;
  GDate date;

  g_assert_true (clew_puzzle_parse_date (first, &date));
  for (guint i = 0; i < n_days; i++, g_date_add_days (&date, 1))
    {
      g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new_daily (&date, NULL, NULL);
      const ClewSolver *today = puzzle->cats[puzzle->n_cats - 1].solver;

      test_assert_good_level (puzzle);
      g_assert_cmpuint (test_par (puzzle), >=, 10);
      g_assert_true (today != yesterday);
      yesterday = today;
      add_to_checksum (checksum, puzzle);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, expected);
}

/* If a checksum changes, then players with different versions get different puzzles. */
static void
test_dailies (void)
{
  /* Any other day falls back on these. */
  check_days ("0001-01-01", 14, "57b5aecb3e587fe819ea50f83ce005fb");
  check_days ("2028-02-26", 7, "e3aad7cf78e4412ab2f1d978f4d90d8d");
  check_days ("9999-12-31", 1, "349aa58b4bc29e51271f6a10435fe08e");
}

static void
test_finding_stops (void)
{
  static const ClewPuzzleWish IMPOSSIBLE = { 3, 2, 1, { CLEW_CHAPTER_DFS }, 90, 99 };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  guint effort = 20000;
  GDate date;

  g_assert_null (clew_puzzle_find (&IMPOSSIBLE, 1, &effort, NULL));
  g_assert_cmpuint (effort, ==, 0);

  g_cancellable_cancel (cancellable);
  g_assert_true (clew_puzzle_parse_date ("2027-01-01", &date));
  g_assert_null (clew_puzzle_new_daily (&date, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_bad_dates (void)
{
  static const char *const DATES[] = { "",           "2027-02-29", "2027-13-01", "2027-1-1",
                                       "0000-01-01", "2027-01",    "+027-01-01", "2027-01-01-",
                                       "01-01-2027", "2027-01-00", "2027-01-01 " };
  GDate date;

  for (guint i = 0; i < G_N_ELEMENTS (DATES); i++)
    g_assert_false (clew_puzzle_parse_date (DATES[i], &date));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/outwit/every-level", test_every_level);
  g_test_add_func ("/outwit/all-differ", test_all_differ);
  g_test_add_func ("/outwit/chapters-climb", test_chapters_climb);
  g_test_add_func ("/outwit/ids-keep-their-boards", test_ids_keep_their_boards);
  g_test_add_func ("/outwit/dailies", test_dailies);
  g_test_add_func ("/outwit/finding-stops", test_finding_stops);
  g_test_add_func ("/outwit/bad-dates", test_bad_dates);
  return g_test_run ();
}
