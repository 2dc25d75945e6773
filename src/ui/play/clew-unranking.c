/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-unranking.h"

#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

void
clew_confirm_unranking (gpointer widget,
                        gboolean at_stake,
                        ClewRanking why,
                        ClewGoOnFunc go_on,
                        gpointer subject)
{
  if (at_stake)
    clew_confirm_present (widget, _ ("Go On Unranked?"), clew_warn_of_ranking (why), _ ("_Go On"),
                          go_on, g_object_ref (subject), g_object_unref);
  else
    go_on (widget, subject);
}
