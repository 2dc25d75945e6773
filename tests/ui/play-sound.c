/* SPDX-License-Identifier: GPL-3.0-or-later */

/* With no argument, prints the name of each sound that a mode asks for. With one, plays that sound
 * over and over, as the window would, until it is ended. */

#include "play/clew-mode-screens.h"
#include "play/clew-sound.h"

#define INTERVAL_MS 400

static gboolean
play (gpointer name)
{
  clew_sound_play (name);
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  if (argc == 1)
    {
      for (const ClewModeScreens *const *screens = clew_modes_screens; *screens != NULL; screens++)
        for (const ClewCue *cue = (*screens)->cues; cue->news != 0; cue++)
          g_print ("%s\n", cue->sound);
      return 0;
    }

  gtk_init ();
  clew_sound_prepare ();
  g_timeout_add (INTERVAL_MS, play, argv[1]);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
  return 0;
}
