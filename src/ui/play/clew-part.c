/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-part.h"

void
clew_part_follow (gpointer part,
                  ClewSession *session,
                  void (*update) (ClewSession *session, gpointer part))
{
  static const char *const changes[] = { "phase-changed", "scene-changed", "clock-changed" };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (session, changes[i], G_CALLBACK (update), part, G_CONNECT_DEFAULT);
  update (session, part);
}
