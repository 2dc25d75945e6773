/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that the game layer knows about one way to play. Shared code calls through this, and never
 * asks which mode it has. See "To add a mode" in docs/architecture.md. */

#pragma once

#include "clew-level.h"

#define CLEW_MAX_FIGURES 2

/* The letters of the steps, with which every mode's actions begin. */
#define CLEW_STEP_LETTERS "NESW"

/* The same for a mode that plays every shape: a letter for each side. */
#define CLEW_SIDE_LETTERS CLEW_STEP_LETTERS "XY"

typedef struct _ClewGame ClewGame;
typedef struct _ClewScore ClewScore;
typedef struct _ClewTableKind ClewTableKind;

typedef struct _ClewMode ClewMode;

struct _ClewMode
{
  const char *id;      /* stored, so it never changes */
  const char *name;    /* to be translated */
  const char *actions; /* a letter for each, as a stored log spells it */

  /* The mode behind whose card it is offered, or NULL if it has a card of its own. */
  const ClewMode *parent;

  /* The action that a waiting round starts with, or 0 if there are no rounds. */
  guint start_action;
  /* The action that goes back to the start within one run, or 0 if a restart is a new run. */
  guint restart_action;
  /* It has no clock and nothing to hide: each input is one action, and is saved at once. */
  gboolean in_turns;
  /* Things move while the player does not, so nothing may happen unseen. */
  gboolean runs_by_itself;
  /* Mice race each other, so a tap is exactly one step, and no movement key starts a round. */
  gboolean is_race;
  /* The same set-up can be played again, alone or against a ghost. */
  gboolean can_be_retried;

  /* The rules. A mode's struct begins with a ClewGame. */
  gsize size;
  /* A game with the same set-up, before its first move. */
  ClewGame *(*new_rewound) (const ClewGame *game);
  void (*advance) (ClewGame *game, guint ticks);
  gboolean (*allows) (const ClewGame *game, guint seat, guint kind);
  void (*act) (ClewGame *game, guint seat, guint kind);

  /* Everything from here on may be NULL. */

  /* Replaces the pointers in a byte-for-byte copy with its own. */
  void (*unshare) (ClewGame *copy);
  void (*clear) (ClewGame *game);

  /* Whether something other than a mouse is still moving after the last action. */
  gboolean (*is_busy) (const ClewGame *game);
  /* Whether a run along a corridor should stop here, as it does at a goal. */
  gboolean (*is_landmark) (const ClewGame *game, ClewCell cell);
  /* For a mode that hides part of its maze until the game ends. */
  gboolean (*is_known) (const ClewGame *game, ClewCell cell);
  /* Where the rules may steer a seat themselves. */
  gboolean (*takes_input) (const ClewGame *game, guint seat);
  /* Where more than the walls decides it. */
  gboolean (*can_pass) (const ClewGame *game, ClewCell cell, ClewDirection side);

  const ClewTableKind *const *tables;    /* NULL-terminated */
  const char *figures[CLEW_MAX_FIGURES]; /* of its scores, beside those that all have */
  /* Where a result is earned by something other than a win. */
  gboolean (*earns_score) (const ClewGame *game);
  /* Completes a score that has the game's ticks and steps. */
  void (*score) (const ClewGame *game, ClewScore *score);
  /* The stars of a result, up to CLEW_MAX_STARS. */
  guint (*rate) (const ClewScore *score);

  /* For a mode that is played on a level, which a recipe or a maze code can name. */
  gboolean (*plays_recipe) (const ClewRecipe *recipe);
  ClewGame *(*new_on_level) (ClewLevel *level);
  const char *(*get_code) (const ClewGame *game);

  /* A real game, stopped at a telling moment, for a picture. */
  ClewGame *(*new_sample) (void);
};

/* NULL-terminated. */
extern const ClewMode *const clew_modes[];

/* NULL if there is none. */
const ClewMode *clew_mode_find (const char *id);

/* Whether @mode is @head, or is offered behind its card. */
gboolean clew_mode_belongs_to (const ClewMode *mode, const ClewMode *head);

/* Every recipe has one. A maze from outside is played as a zeroed recipe is. */
const ClewMode *clew_mode_for_recipe (const ClewRecipe *recipe);
