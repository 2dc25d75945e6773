/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the cats of Outwit think, drawn on the floor. */

#pragma once

#include "clew-scene.h"

/* The subject of each is a game. One fences in the cells in which a cat with an attention would
 * notice the mouse, and the other dots the way that each cat has in mind. */
extern const ClewOverlayKind clew_attention_overlay;
extern const ClewOverlayKind clew_intentions_overlay;

/* The subject is a ClewPreview: the cells that each cat examines, in order, and its route. */
extern const ClewOverlayKind clew_thoughts_overlay;
