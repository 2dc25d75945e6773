/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-application.h"
#include "clew-config.h"
#include "clew-output.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, CLEW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  clew_output_check_at_exit ();

  g_autoptr (ClewApplication) application = clew_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
