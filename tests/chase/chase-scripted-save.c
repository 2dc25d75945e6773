/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints a save for tests of the real window. stage_new_scripted() says how to play it. */

#include "chase-stage.h"
#include "clew-save.h"

int
main (int argc, char **argv)
{
  guint64 seed;

  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXUINT64, &seed, NULL))
    {
      g_printerr ("Usage: chase-scripted-save SEED\n");
      return 2;
    }

  g_autoptr (ClewGame) game = stage_new_scripted (seed);

  clew_game_set_run (game, NULL, "chase-normal", CLEW_RANKED);

  g_autoptr (ClewSave) save = clew_save_new ("scripted", NULL, g_get_real_time (), game);
  g_autoptr (JsonObject) document =
    clew_json_new_document (clew_save_format.name, clew_save_format.version);

  clew_save_format.write (save, document);

  g_autoptr (GBytes) text = clew_json_print (document);

  g_print ("%.*s", (int) g_bytes_get_size (text), (const char *) g_bytes_get_data (text, NULL));
  return 0;
}
