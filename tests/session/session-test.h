/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player in a store of their own, whose clocks move only when they are told to. */

#pragma once

#include "clew-session.h"
#include "clew-test.h"
#include "test-store.h"

typedef struct
{
  TestStore *disk;
  ClewHost host;
  ClewSession *session;
} Desk;

void desk_add_test (const char *path, void (*test) (Desk *desk, gconstpointer data));

/* Closes the open session, takes @session, and waits until it has its game. */
const ClewGame *desk_open (Desk *desk, ClewSession *session);
const ClewGame *desk_open_table (Desk *desk, const char *id);

/* As if Clew were closed and started again. */
void desk_restart (Desk *desk);

/* In frames of one tick. */
void desk_wait (Desk *desk, guint ms);
void desk_set_date (const char *date);

void desk_tap (Desk *desk, guint seat, ClewDirection direction);

/* Takes up to @steps along the shortest route of a game on a level. */
void desk_walk (Desk *desk, guint steps);

/* The result belongs to the shelf. */
ClewSave *desk_save_as (Desk *desk, const char *name);
ClewShelf *desk_get_shelf (Desk *desk);
ClewSave *desk_get_autosave (Desk *desk, const ClewMode *mode);
ClewProfile *desk_get_player (Desk *desk);
const GArray *desk_get_scores (Desk *desk);

/* Writes @game as a save holds it, and reads that back. */
ClewGame *test_store_and_load (const ClewGame *game);
