/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-movement-keys.h"

#include "compat/clew-layout.h"

#include <linux/input-event-codes.h>

/* X11 and Wayland both number keys as the kernel does, plus this. */
#define KEYCODE_OFFSET 8

/* A key for each direction, as the kernel numbers them. */
typedef struct
{
  guint codes[CLEW_N_DIRECTIONS];
} Cluster;

const ClewDirection clew_movement_key_order[] = { CLEW_NORTH, CLEW_WEST, CLEW_SOUTH, CLEW_EAST };

static const Cluster VI_KEYS = { { KEY_K, KEY_L, KEY_J, KEY_H } };

static Cluster
read_chosen_keys (GSettings *settings)
{
  Cluster keys;

  g_settings_get (settings, CLEW_MOVEMENT_KEYS_SETTING, "(uuuu)", &keys.codes[CLEW_NORTH],
                  &keys.codes[CLEW_EAST], &keys.codes[CLEW_SOUTH], &keys.codes[CLEW_WEST]);
  return keys;
}

static ClewDirection
find_key (Cluster keys, guint keycode)
{
  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    if (keys.codes[direction] + KEYCODE_OFFSET == keycode)
      return direction;
  return CLEW_NO_DIRECTION;
}

gboolean
clew_vi_keys_are_free (GSettings *settings)
{
  const Cluster chosen = read_chosen_keys (settings);

  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    if (find_key (VI_KEYS, chosen.codes[direction] + KEYCODE_OFFSET) != CLEW_NO_DIRECTION)
      return FALSE;
  return TRUE;
}

ClewDirection
clew_direction_for_arrow (guint keyval)
{
  /* With Num Lock on, the keypad's arrows are digits. */
  static const guint arrows[CLEW_N_DIRECTIONS][3] = {
    [CLEW_NORTH] = { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 },
    [CLEW_EAST] = { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 },
    [CLEW_SOUTH] = { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 },
    [CLEW_WEST] = { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 },
  };

  for (ClewDirection direction = 0; direction < CLEW_N_DIRECTIONS; direction++)
    for (guint i = 0; i < G_N_ELEMENTS (arrows[direction]); i++)
      if (keyval == arrows[direction][i])
        return direction;
  return CLEW_NO_DIRECTION;
}

ClewDirection
clew_direction_for_key (GSettings *settings, guint keyval, guint keycode)
{
  const ClewDirection chosen = find_key (read_chosen_keys (settings), keycode);
  const ClewDirection arrow = clew_direction_for_arrow (keyval);

  if (chosen != CLEW_NO_DIRECTION)
    return chosen;
  if (arrow != CLEW_NO_DIRECTION)
    return arrow;
  return clew_vi_keys_are_free (settings) ? find_key (VI_KEYS, keycode) : CLEW_NO_DIRECTION;
}

gboolean
clew_key_is_overlay (guint keycode)
{
  return keycode == KEY_R + KEYCODE_OFFSET || keycode == KEY_X + KEYCODE_OFFSET;
}

guint
clew_movement_key_get_keyval (GSettings *settings, ClewDirection direction)
{
  return clew_layout_get_keyval (read_chosen_keys (settings).codes[direction] + KEYCODE_OFFSET);
}

gboolean
clew_movement_key_set (GSettings *settings, ClewDirection direction, guint keyval, guint keycode)
{
  Cluster keys = read_chosen_keys (settings);
  const ClewDirection owner = find_key (keys, keycode);

  if (!g_unichar_isgraph (gdk_keyval_to_unicode (keyval)) || clew_key_is_overlay (keycode))
    return FALSE;

  if (owner != CLEW_NO_DIRECTION)
    keys.codes[owner] = keys.codes[direction];
  keys.codes[direction] = keycode - KEYCODE_OFFSET;
  return g_settings_set (settings, CLEW_MOVEMENT_KEYS_SETTING, "(uuuu)", keys.codes[CLEW_NORTH],
                         keys.codes[CLEW_EAST], keys.codes[CLEW_SOUTH], keys.codes[CLEW_WEST]);
}
