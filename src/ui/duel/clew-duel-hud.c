/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-duel-parts.h"

#include "common/clew-widgets.h"
#include "duel/clew-duel.h"
#include "play/clew-movement-keys.h"
#include "profiles/clew-avatar.h"

#include <glib/gi18n.h>

static char *
name_keys (ClewSession *session, guint seat)
{
  const ClewDuel *duel = clew_game_as_duel (clew_session_get_game (session));

  if (duel->seats[seat].who.solver != NULL)
    return g_strdup (_ ("Explores on foot"));
  if (seat == 1 || duel->seats[!seat].who.solver != NULL)
    return g_strdup (_ ("Arrow keys"));

  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < CLEW_N_DIRECTIONS; i++)
    g_string_append_unichar (
      letters, g_unichar_toupper (gdk_keyval_to_unicode (clew_movement_key_get_keyval (
                 clew_session_get_settings (session), clew_movement_key_order[i]))));
  return g_string_free (letters, FALSE);
}

static GtkWidget *
new_label (const char *text, guint seat, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", (float) seat,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
new_seat (ClewSession *session, guint seat)
{
  const ClewDuelist *who = &clew_game_as_duel (clew_session_get_game (session))->seats[seat].who;
  g_autofree char *keys = name_keys (session, seat);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *badge =
    g_object_new (GTK_TYPE_LABEL, "label", seat == 0 ? "1" : "2", "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (badge, "player-avatar");
  clew_avatar_paint (badge, who->colour);
  gtk_box_append (GTK_BOX (words), new_label (clew_duelist_get_name (who, seat), seat, "heading"));
  gtk_box_append (GTK_BOX (words), new_label (keys, seat, "tile-note"));
  gtk_box_append (GTK_BOX (box), seat == 0 ? badge : words);
  gtk_box_append (GTK_BOX (box), seat == 0 ? words : badge);
  return box;
}

static void
update_score (ClewSession *session, gpointer label)
{
  const ClewDuel *duel = clew_game_as_duel (clew_session_get_game (session));

  if (duel->setup.own_level == NULL)
    clew_label_printf (label, "%u : %u", duel->seats[0].wins, duel->seats[1].wins);
}

GtkWidget *
clew_duel_hud_new (ClewSession *session)
{
  GtkWidget *box = gtk_center_box_new ();
  GtkWidget *score = g_object_new (GTK_TYPE_LABEL, "margin-start", 6, "margin-end", 6, NULL);

  /* The seats are the left and right of the board, in any language. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (score, "title-2");
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (box), new_seat (session, 0));
  gtk_center_box_set_center_widget (GTK_CENTER_BOX (box), score);
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (box), new_seat (session, 1));
  clew_part_follow (score, session, update_score);
  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", 640, "child", box, NULL);
}
