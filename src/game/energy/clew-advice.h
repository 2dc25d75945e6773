/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player of Energy can ask about the game as it stands. All of it is right in mid-step. */

#pragma once

#include "energy/clew-energy-game.h"

/* Finds the fewest steps that still win, on a worker. @self may change or go meanwhile. */
void clew_energy_plan_async (const ClewEnergyGame *self,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Every cell from the mouse's own to the goal. NULL with G_IO_ERROR_NOT_FOUND, and a message for
 * the player, if no plan is left; or with G_IO_ERROR_CANCELLED. */
GArray *clew_energy_plan_finish (GAsyncResult *result, GError **error);

/* How many steps of @self's line stand at the last position from which it could be won. Blocks. */
guint clew_energy_find_last_chance (const ClewEnergyGame *self, GCancellable *cancellable);

/* The beginning of @plan, up to the next junction, orb or goal, for clew_classic_take_hint().
 * Empty if the mouse has since moved so that @plan no longer wins. */
GArray *clew_energy_cut_hint (const ClewEnergyGame *self, const GArray *plan);

/* For each cell, whether the mouse can get there on the energy that it has now. Orbs on the way do
 * not count, and no way leads through a goal. Free with g_free(). */
guint8 *clew_energy_find_reach (const ClewEnergyGame *self);
