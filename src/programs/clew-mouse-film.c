/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mouse-film.h"

/* About 64 MB. */
#define MAX_ENTRIES 2000000

typedef struct
{
  ClewMousePose pose;
  gboolean has_crashed;
  guint n_edits; /* made before it */
} Move;

typedef struct
{
  ClewCell cell;
  ClewMouseNote
    other; /* the note before the edit while it is played, and after it while it is not */
} Edit;

struct _ClewMouseFilm
{
  ClewMaze *maze;
  GArray *moves;
  GArray *edits;
  guint n_played; /* of the edits */
  ClewMouseFrame frame;
};

ClewMouseFilm *
clew_mouse_film_new (ClewMaze *maze, ClewMousePose start)
{
  ClewMouseFilm *film = g_new (ClewMouseFilm, 1);

  *film = (ClewMouseFilm){
    .maze = clew_maze_ref (maze),
    .moves = g_array_new (FALSE, FALSE, sizeof (Move)),
    .edits = g_array_new (FALSE, FALSE, sizeof (Edit)),
    .frame.notes = g_new0 (ClewMouseNote, clew_maze_n_cells (maze)),
  };
  clew_mouse_film_add_move (film, start, FALSE);
  return film;
}

void
clew_mouse_film_free (ClewMouseFilm *film)
{
  clew_maze_unref (film->maze);
  g_array_unref (film->moves);
  g_array_unref (film->edits);
  g_free (film->frame.notes);
  g_free (film);
}

void
clew_mouse_film_add_move (ClewMouseFilm *film, ClewMousePose pose, gboolean has_crashed)
{
  const Move move = { pose, has_crashed, film->edits->len };

  g_array_append_val (film->moves, move);
}

/* Mice write the same text on every cell at every step, so only changes are kept. */
static void
edit (ClewMouseFilm *film, ClewCell cell, ClewMouseNote note)
{
  const Edit change = { cell, film->frame.notes[cell] };

  if (memcmp (&note, &change.other, sizeof note) == 0)
    return;

  film->frame.notes[cell] = note;
  g_array_append_val (film->edits, change);
  film->n_played++;
}

static void
edit_wall (ClewMouseFilm *film, ClewCell cell, ClewDirection side, gboolean stands)
{
  ClewMouseNote note = film->frame.notes[cell];

  note.walls = (note.walls & ~(1U << side)) | (stands ? 1U << side : 0);
  edit (film, cell, note);
}

void
clew_mouse_film_set_wall (ClewMouseFilm *film, ClewCell cell, ClewDirection side, gboolean stands)
{
  edit_wall (film, cell, side, stands);
  if (clew_maze_has_neighbour (film->maze, cell, side))
    edit_wall (film, clew_maze_neighbour (film->maze, cell, side), clew_direction_opposite (side),
               stands);
}

static ClewCell
first_of (ClewCell cell)
{
  return cell != CLEW_NO_CELL ? cell : 0;
}

static ClewCell
end_of (const ClewMouseFilm *film, ClewCell cell)
{
  return cell != CLEW_NO_CELL ? cell + 1 : clew_maze_n_cells (film->maze);
}

void
clew_mouse_film_set_colour (ClewMouseFilm *film, ClewCell cell, char colour)
{
  for (ClewCell each = first_of (cell); each < end_of (film, cell); each++)
    {
      ClewMouseNote note = film->frame.notes[each];

      note.colour = colour;
      edit (film, each, note);
    }
}

void
clew_mouse_film_set_text (ClewMouseFilm *film, ClewCell cell, const char *text)
{
  char plain[CLEW_MOUSE_MAX_TEXT + 1] = { 0 };

  for (guint i = 0; i < CLEW_MOUSE_MAX_TEXT && text[i] != '\0'; i++)
    plain[i] = (char) (g_ascii_isprint (text[i]) ? text[i] : '?');
  for (ClewCell each = first_of (cell); each < end_of (film, cell); each++)
    {
      ClewMouseNote note = film->frame.notes[each];

      memcpy (note.text, plain, sizeof plain);
      edit (film, each, note);
    }
}

gboolean
clew_mouse_film_is_full (const ClewMouseFilm *film)
{
  return film->edits->len + film->moves->len >= MAX_ENTRIES;
}

guint
clew_mouse_film_get_length (const ClewMouseFilm *film)
{
  return film->moves->len - 1;
}

/* Playing an edit and taking it back are the same exchange. */
static void
exchange (ClewMouseFilm *film, guint index)
{
  Edit *change = &g_array_index (film->edits, Edit, index);
  const ClewMouseNote shown = film->frame.notes[change->cell];

  film->frame.notes[change->cell] = change->other;
  change->other = shown;
}

const ClewMouseFrame *
clew_mouse_film_seek (ClewMouseFilm *film, guint step)
{
  const guint length = clew_mouse_film_get_length (film);
  const Move *move = &g_array_index (film->moves, Move, MIN (step, length));
  const guint n_edits = step < length ? move[1].n_edits : film->edits->len;

  while (film->n_played < n_edits)
    exchange (film, film->n_played++);
  while (film->n_played > n_edits)
    exchange (film, --film->n_played);
  film->frame =
    (ClewMouseFrame){ MIN (step, length), move->pose, move->has_crashed, film->frame.notes };
  return &film->frame;
}
