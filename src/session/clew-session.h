/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game from its making to its result: its phase, its clock, its autosave and its ranking.
 * It has no widgets, and reads the time from its host. Input calls in, and signals say what
 * changed:
 *
 * "phase-changed"; "scene-changed" when the picture differs; "clock-changed" when only the time
 * does; "news", with the ClewNews of the game; "message", with a few words for the player; "stuck",
 * with why the game can no longer be won without going back; and "failed", with why no maze could
 * be made.
 */

#pragma once

#include "clew-match.h"
#include "clew-ranking.h"
#include "clew-rewards.h"
#include "clew-show.h"

typedef enum
{
  CLEW_PHASE_BUILDING,
  CLEW_PHASE_CARVING,
  CLEW_PHASE_BRIEFING, /* a card waits to be dismissed */
  CLEW_PHASE_PLAYING,
  CLEW_PHASE_PAUSED,
  CLEW_PHASE_WATCHING,
  CLEW_PHASE_FINALE,
  CLEW_PHASE_ENDED,
  CLEW_PHASE_CLOSED,
} ClewPhase;

/* The world around a session. Times are in microseconds. */
typedef struct
{
  ClewStore *store; /* a game belongs to whoever is playing when it begins */
  gint64 (*get_monotonic_time) (void);
  gint64 (*get_real_time) (void);
  gboolean (*welcomes_motion) (void);
  gboolean is_upright; /* the window is taller than it is wide */
} ClewHost;

#define CLEW_TYPE_SESSION (clew_session_get_type ())
G_DECLARE_FINAL_TYPE (ClewSession, clew_session, CLEW, SESSION, GObject)

/* A game of the kind in the player's preferences. */
ClewSession *clew_session_new_preferred (const ClewHost *host, const ClewMode *mode);

/* For a daily table, today's puzzle, picked up where it was left. */
ClewSession *clew_session_new_for_table (const ClewHost *host, ClewTable table);
ClewSession *clew_session_new_from_code (const ClewHost *host, const ClewRecipe *recipe);
ClewSession *clew_session_new_from_level (const ClewHost *host, ClewLevel *level);

/* Whether @mode can be played on any maze, and a game on one. That fails if the maze will not do.
 */
gboolean clew_mode_takes_mazes (const ClewMode *mode);
ClewSession *clew_session_new_on_maze (const ClewHost *host,
                                       const ClewMode *mode,
                                       ClewMaze *maze,
                                       GError **error);

/* Takes @game, which plays for no table. */
ClewSession *clew_session_new_from_game (const ClewHost *host, ClewGame *game);

/* The game that a mode's own kind of file sets up. NULL with no error if @contents are of no such
 * kind. This blocks. */
ClewGame *clew_read_level_file (GBytes *contents,
                                const char *name,
                                GCancellable *cancellable,
                                GError **error);

/* These four can unrank a run: see clew-ranking.h. @save is no stand-in. */
ClewSession *clew_session_new_from_save (const ClewHost *host, ClewSave *save);
ClewSession *clew_session_new_retry (ClewSession *earlier);
/* @ghost and @game have ended. */
ClewSession *
clew_session_new_race (const ClewHost *host, const ClewGame *ghost, const char *runner);
ClewSession *
clew_session_new_replay (const ClewHost *host, const ClewGame *game, const char *runner);

/* Saves the game, and stops every worker for good. */
void clew_session_close (ClewSession *self);

ClewPhase clew_session_get_phase (ClewSession *self);
const ClewMode *clew_session_get_mode (ClewSession *self);
ClewProfile *clew_session_get_player (ClewSession *self);
GSettings *clew_session_get_settings (ClewSession *self);

/* Whether it has an autosave of its own, rather than carrying one on. */
gboolean clew_session_is_fresh (ClewSession *self);

/* Whether the game could still get on the leaderboard. */
gboolean clew_session_is_at_stake (ClewSession *self);

/* Unranks the run, if it is at stake, and says so. */
void clew_session_forfeit (ClewSession *self, ClewRanking why);

/* Once the game has ended: what became of its result. */
const char *clew_session_get_standing (ClewSession *self);

/* Once the game has ended: what its stars have unlocked, or NULL. */
const ClewReward *clew_session_get_reward (ClewSession *self);

/* Once a race with a ghost has been run: who won, and by how much. Otherwise NULL. */
const char *clew_session_get_verdict (ClewSession *self);

/* The run that is being raced, and who ran it; or NULL. */
const ClewGame *clew_session_get_ghost (ClewSession *self, const char **runner);

/* Belongs to the shelf; NULL if it has none. */
ClewSave *clew_session_get_autosave (ClewSession *self);

/* Who played it, if it is a replay; otherwise NULL. */
const char *clew_session_get_runner (ClewSession *self);

/* These are borrowed until the next signal, and NULL when there is none. */
const ClewMatch *clew_session_get_match (ClewSession *self);
const ClewGame *clew_session_get_game (ClewSession *self);
const ClewShow *clew_session_get_show (ClewSession *self);

/* From 0 to 1, while the end of the game is marked. */
double clew_session_get_finale (ClewSession *self);

/* Call this for every frame while it is moving, and a few times a second while it is played. */
void clew_session_advance (ClewSession *self, gint64 monotonic_time);
gboolean clew_session_is_moving (ClewSession *self);

void clew_session_press (ClewSession *self, guint seat, ClewDirection direction);
void clew_session_release (ClewSession *self, guint seat, ClewDirection direction);
void clew_session_run (ClewSession *self, guint seat, ClewDirection direction);

/* Positions are in cells. A click walks to its cell if the way is plain, and else runs towards it;
 * a drag only does the first. A drag must begin at a mouse, or it is a swipe. */
void clew_session_point (ClewSession *self, guint seat, double x, double y);
void clew_session_drag (ClewSession *self, guint seat, double x, double y);
gboolean clew_session_can_drag (ClewSession *self, guint seat, double x, double y);

/* Whose the pointer is: the seat that has not used keys, or else the one whose mouse is nearer. */
guint clew_session_find_seat (ClewSession *self, double x, double y);

/* Takes an action of the first seat, and saves the game. FALSE if the rules do not allow it now. */
gboolean clew_session_act (ClewSession *self, guint kind);
void clew_session_hint (ClewSession *self);
/* These do nothing in a mode that lacks them. Going back undoes to where the game can be won. */
void clew_session_undo (ClewSession *self);
void clew_session_redo (ClewSession *self);
void clew_session_go_back (ClewSession *self);
void clew_session_dismiss_briefing (ClewSession *self);

/* The "aid" property: whether the mode's aid is shown, such as the reach of the energy. */
gboolean clew_session_shows_aid (ClewSession *self);

/* Freezes a game that runs by itself, in view, until the player next moves. */
void clew_session_hold_still (ClewSession *self);
gboolean clew_session_is_still (ClewSession *self);

void clew_session_pause (ClewSession *self);
void clew_session_resume (ClewSession *self);

/* Brings whatever is going on to rest, for when something else needs the player. */
void clew_session_interrupt (ClewSession *self);

/* The mode knows @id: a solver's, for one. Watching forfeits the run. */
gboolean clew_session_can_watch (ClewSession *self, const char *id);
void clew_session_watch (ClewSession *self, const char *id);
void clew_session_toggle_show (ClewSession *self);
void clew_session_seek (ClewSession *self, double ticks);
void clew_session_skip (ClewSession *self);
void clew_session_stop_watching (ClewSession *self);
