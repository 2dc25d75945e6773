/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-outwit-text.h"

#include "outwit/clew-outwit-cats.h"
#include "play/clew-speech.h"

#include <glib/gi18n.h>

/* clang-format off */
const ClewChapterText clew_chapter_texts[CLEW_N_CHAPTERS] = {
  [CLEW_CHAPTER_HILL_CLIMB] = {
    /* Translators: a cat in a helmet, who runs into walls. */
    .name = N_ ("Bonk"),
    .thinking = N_ ("Only ever steps closer to you, and tries sideways first."),
    .idea = N_ ("Bonk never goes round a wall. Lead Bonk behind one, even if that takes you away from the cheese."),
    .lesson = N_ ("Bonk’s way of thinking is called hill climbing. It never steps back, so any wall can stop it."),
  },
  [CLEW_CHAPTER_DFS] = {
    /* Translators: a thin cat in a long scarf, who takes winding routes. */
    .name = N_ ("Noodle"),
    .thinking = N_ ("Tries up, right, down, then left, and takes the first way that works."),
    .idea = N_ ("Noodle’s first way is often a long one. Find a place to stand that sends Noodle off the wrong way."),
    .lesson = N_ ("Noodle’s way of thinking is called depth-first search. It always finds a way, but seldom the shortest."),
  },
  [CLEW_CHAPTER_BFS] = {
    /* Translators: a cat in a rain hat, whose search spreads like rings on water. */
    .name = N_ ("Ripple"),
    .thinking = N_ ("Takes the way with the fewest steps, even through mud."),
    .idea = N_ ("Ripple does not see the mud. Stand so that the shortest way to you leads through it, then run."),
    .lesson = N_ ("Ripple’s way of thinking is called breadth-first search. It counts steps, and not what they cost."),
  },
  [CLEW_CHAPTER_GREEDY] = {
    /* Translators: a greedy cat in a bib. */
    .name = N_ ("Gobble"),
    .thinking = N_ ("Always tries the cell that looks nearest to you, whatever lies beyond."),
    .idea = N_ ("Gobble falls for any way that starts towards you. Stand where that way turns out to be the long one."),
    .lesson = N_ ("Gobble’s way of thinking is called greedy best-first search. It trusts its guess, and forgets how far it has come."),
  },
  [CLEW_CHAPTER_DIJKSTRA] = {
    /* Translators: a sleepy cat in a nightcap. */
    .name = N_ ("Dozy"),
    .thinking = N_ ("Looks in every direction at once, and soon dozes off."),
    .idea = N_ ("Dozy sleeps while you are outside the dashed line. Step inside to draw Dozy away, then slip out again."),
    .lesson = N_ ("Dozy’s way of thinking is called Dijkstra’s algorithm. It finds the best way, but looks everywhere to do it."),
  },
  [CLEW_CHAPTER_ASTAR] = {
    /* Translators: a clever cat, named after a star. */
    .name = N_ ("Vega"),
    .thinking = N_ ("Looks straight towards you, and dozes off if walls make that a long search."),
    .idea = N_ ("Vega sees far in the open, but not round walls. Draw Vega to where a wall hides the cheese."),
    .lesson = N_ ("Vega’s way of thinking is called A* search. A good guess makes it quick, but a wall can spoil the guess."),
  },
  [CLEW_CHAPTER_TOGETHER] = {
    /* Translators: several cats together. */
    .name = N_ ("The Gang"),
    .thinking = N_ ("Two or three cats at once, each thinking in its own way."),
    .idea = N_ ("Each cat goes wrong in its own way. Look for a move that fools one while the others are far off or stuck."),
    .lesson = N_ ("The six cats run real search algorithms, of the kind that steer games, robots and route planners."),
  },
};
/* clang-format on */

const char *
clew_name_cat (const ClewPuzzleCat *cat)
{
  const ClewChapterId family = clew_cat_get_family (cat);

  return _ (family != CLEW_CHAPTER_TOGETHER ? clew_chapter_texts[family].name : cat->solver->name);
}

char *
clew_describe_cat (const ClewPuzzleCat *cat)
{
  const ClewChapter *chapter = clew_chapter_for_cat (cat);
  const char *thinking = _ (chapter != NULL ? clew_chapter_texts[chapter - clew_chapters].thinking
                                            : cat->solver->description);
  g_autofree char *attention =
    cat->attention == CLEW_FULL_ATTENTION
      ? NULL
      : g_strdup_printf (ngettext ("Attention: %u cell.", "Attention: %u cells.", cat->attention),
                         cat->attention);

  return g_strjoin (" ", thinking, attention, NULL);
}

char *
clew_name_level (const ClewJourneyLevel *level)
{
  return g_strdup_printf ("%u-%u %s", level->chapter + 1, clew_journey_level_get_number (level),
                          clew_journey_level_get_name (level));
}

char *
clew_format_moves (guint moves)
{
  return g_strdup_printf (ngettext ("%'u move", "%'u moves", moves), moves);
}

/* Takes @sentence. */
static void
say (GString *text, char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

/* The chapter whose advice fits the first cat. In a level file, there may be none. */
static const ClewChapter *
find_chapter (const ClewPuzzle *puzzle)
{
  const ClewChapter *chapter = puzzle->n_cats > 0 ? clew_chapter_for_cat (&puzzle->cats[0]) : NULL;

  if (chapter == NULL || !chapter->has_mud)
    return chapter;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (puzzle->maze); cell++)
    if (clew_puzzle_is_mud (puzzle, cell))
      return chapter;
  return NULL;
}

static char *
introduce (const ClewOutwit *outwit)
{
  const ClewJourneyLevel *level = clew_journey_find_for_table (outwit->game.table);
  const ClewChapter *chapter = find_chapter (outwit->puzzle);

  if (level == clew_journey_levels || (level == NULL && chapter == NULL))
    return g_strdup (_ (
      "Reach the cheese, with the arrow keys or by tapping. The cat takes two steps for each of yours."));
  if (chapter != NULL && chapter->has_attention)
    return g_strdup (_ ("A cat dozes as long as you are outside its dashed line."));
  if (chapter != NULL && chapter->has_mud)
    return g_strdup (_ ("Mud holds a cat for two steps. You are light, and run over it."));
  return g_strdup (
    _ ("Point at a cell, or hold Shift with an arrow key, to see what would happen."));
}

static char *
tell_of_tip (const ClewOutwit *outwit)
{
  const ClewTip tip = outwit->tip;
  const ClewChapter *chapter = outwit->puzzle->n_cats > 1 ? &clew_chapters[CLEW_CHAPTER_TOGETHER]
                                                          : find_chapter (outwit->puzzle);

  if (tip.kind == CLEW_TIP_LOST)
    return g_strdup_printf (ngettext ("You cannot win from here, but you could %u move ago.",
                                      "You cannot win from here, but you could %u moves ago.",
                                      tip.n_undos),
                            tip.n_undos);
  if (tip.kind == CLEW_TIP_IDEA)
    return g_strdup (chapter != NULL
                       ? _ (clew_chapter_texts[chapter - clew_chapters].idea)
                       : _ ("Before each step, point at the cell to see what would happen."));
  return tip.move == CLEW_WAIT ? g_strdup (_ ("Hint: wait."))
                               : g_strdup_printf (_ ("Hint: %s."), clew_name_direction (tip.move));
}

static char *
tell_of_catch (const ClewOutwit *outwit)
{
  const ClewPuzzleTurn *turn = clew_outwit_get_last_turn (outwit);
  const char *name = clew_name_cat (&outwit->puzzle->cats[turn->catcher]);
  const ClewCell from =
    clew_outwit_get_position_at (outwit, outwit->n_moves - 1).cats[turn->catcher];
  g_autofree char *way = clew_describe_way (outwit->game.maze, from, turn->after.mouse);

  if (from == turn->after.mouse)
    /* Translators: %s is a cat's name. */
    return g_strdup_printf (_ ("Caught! You stepped on %s."), name);
  /* Translators: a cat's name, and the way that it took, such as "1 cell left, 1 cell up". */
  return g_strdup_printf (_ ("Caught! %s was within two steps, and came %s."), name, way);
}

static char *
tell_of_deed (const char *name, const ClewPuzzleTurn *turn, guint cat)
{
  const ClewBeatKind last = turn->beats[cat][CLEW_CAT_BEATS - 1].kind;

  /* Translators: in these, %s is a cat's name. */
  if (turn->after.held[cat] > 0)
    return g_strdup_printf (_ ("%s is held in the mud."), name);
  if (last == CLEW_BEAT_HELD)
    return g_strdup_printf (_ ("%s has got free of the mud."), name);
  if (last == CLEW_BEAT_DOZE)
    return g_strdup_printf (_ ("%s dozes."), name);
  if (last == CLEW_BEAT_STUCK)
    return g_strdup_printf (_ ("%s is stuck."), name);
  return g_strdup_printf (_ ("%s is on the way."), name);
}

static char *
foretell_deed (const ClewPreview *preview, guint cat)
{
  const char *name = clew_name_cat (&preview->puzzle->cats[cat]);
  const ClewBeatKind last = preview->turn.beats[cat][CLEW_CAT_BEATS - 1].kind;

  /* Translators: in these, %s is a cat's name. */
  if (preview->thoughts[cat] == NULL)
    return g_strdup_printf (_ ("%s would stay in the mud."), name);
  if (preview->turn.after.held[cat] > 0)
    return g_strdup_printf (_ ("%s would be held by mud."), name);
  if (last == CLEW_BEAT_DOZE)
    return g_strdup_printf (_ ("%s would doze."), name);
  if (last == CLEW_BEAT_STUCK)
    return g_strdup_printf (_ ("%s would get stuck."), name);

  const guint n_cells = preview->thoughts[cat]->examined->len;

  return g_strdup_printf (ngettext ("%s would look at %u cell, and set off.",
                                    "%s would look at %u cells, and set off.", n_cells),
                          name, n_cells);
}

static char *
foretell (const ClewOutwit *outwit, const ClewPreview *preview)
{
  const int move = clew_outwit_find_move (outwit, preview->before.mouse);
  GString *text = g_string_new (move == CLEW_WAIT ? _ ("If you wait:")
                                : move >= 0       ? _ ("If you step there:")
                                                  : _ ("If you were there:"));

  if (preview->turn.outcome == CLEW_PUZZLE_WON)
    say (text, g_strdup (_ ("You would win!")));
  else if (preview->turn.outcome == CLEW_PUZZLE_LOST)
    /* Translators: %s is a cat's name. */
    say (text, g_strdup_printf (_ ("%s would catch you!"),
                                clew_name_cat (&preview->puzzle->cats[preview->turn.catcher])));
  for (guint cat = 0; cat < preview->puzzle->n_cats && preview->turn.outcome == CLEW_PUZZLE_OPEN;
       cat++)
    say (text, foretell_deed (preview, cat));
  return g_string_free (text, FALSE);
}

char *
clew_outwit_tell (const ClewOutwit *outwit, const ClewPreview *preview)
{
  const ClewPuzzleTurn *turn = clew_outwit_get_last_turn (outwit);

  if (preview != NULL)
    return foretell (outwit, preview);
  if (outwit->tip.kind != CLEW_TIP_NONE)
    return tell_of_tip (outwit);
  if (turn == NULL)
    return introduce (outwit);
  if (turn->outcome != CLEW_PUZZLE_OPEN)
    return turn->outcome == CLEW_PUZZLE_LOST ? tell_of_catch (outwit)
                                             : g_strdup (_ ("Cheese Found!"));

  GString *text = g_string_new (NULL);

  for (guint cat = 0; cat < outwit->puzzle->n_cats; cat++)
    say (text, tell_of_deed (clew_name_cat (&outwit->puzzle->cats[cat]), turn, cat));
  return g_string_free (text, FALSE);
}

void
clew_outwit_speak (const ClewOutwit *outwit, const ClewPreview *preview, GString *text)
{
  const ClewPuzzle *puzzle = outwit->puzzle;
  const ClewPuzzlePosition position =
    preview != NULL ? preview->turn.after : clew_outwit_get_position (outwit);
  g_autofree char *cheese = clew_describe_way (puzzle->maze, position.mouse, puzzle->cheese);

  if (clew_puzzle_is_mud (puzzle, position.mouse))
    say (text, g_strdup (_ ("Mud.")));
  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    {
      g_autofree char *way = clew_describe_way (puzzle->maze, position.mouse, position.cats[cat]);

      /* Translators: a cat's name, and where it is, such as "3 cells left, 1 cell up". */
      say (text, g_strdup_printf (C_ ("whereabouts", "%s: %s."), clew_name_cat (&puzzle->cats[cat]),
                                  way));
    }
  say (text, g_strdup_printf (_ ("Cheese: %s."), cheese));
}
