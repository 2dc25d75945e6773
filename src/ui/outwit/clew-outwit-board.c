/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-outwit-board-private.h"

#include "common/clew-widgets.h"
#include "outwit/clew-chapter-widgets.h"
#include "outwit/clew-outwit-text.h"
#include "play/clew-session-scene.h"
#include "play/clew-speech.h"

#include <glib/gi18n.h>

#define LONE_PORTRAIT 56
#define GANG_PORTRAIT 36

G_DEFINE_FINAL_TYPE (ClewOutwitBoard, clew_outwit_board, ADW_TYPE_BIN)

const ClewOutwit *
clew_outwit_board_get_game (ClewOutwitBoard *self)
{
  return clew_game_as_outwit (clew_session_get_game (self->session));
}

static void
update_scene (ClewOutwitBoard *self)
{
  const ClewScene scene =
    clew_scene_of_session (self->session, self->catch != NULL ? self->catch : self->preview);

  clew_maze_view_set_scene (self->view, &scene);
}

static void
announce (ClewOutwitBoard *self, const char *status)
{
  const ClewOutwit *outwit = clew_outwit_board_get_game (self);
  g_autofree char *place = clew_describe_surroundings (
    &outwit->game, self->preview != NULL ? self->preview->before.mouse : outwit->game.mouse.cell);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s %s", place, status);
  clew_outwit_speak (outwit, self->preview, text);
  for (guint cat = 0;
       cat < outwit->puzzle->n_cats && outwit->game.log->len == 0 && self->preview == NULL; cat++)
    {
      g_autofree char *thinking = clew_describe_cat (&outwit->puzzle->cats[cat]);

      g_string_append_printf (text, " %s: %s", clew_name_cat (&outwit->puzzle->cats[cat]),
                              thinking);
    }
  clew_announce (GTK_WIDGET (self->view), text->str);
}

static void
update_words (ClewOutwitBoard *self)
{
  const ClewOutwit *outwit = clew_outwit_board_get_game (self);
  const gboolean lost = outwit->tip.kind == CLEW_TIP_LOST;
  /* A look on the way to the button must not hide what the button is for. */
  g_autofree char *status = clew_outwit_tell (outwit, lost ? NULL : self->preview);
  g_autofree char *moves = clew_format_moves (outwit->n_moves);

  gtk_label_set_text (self->moves, moves);
  gtk_label_set_text (self->status, status);
  gtk_button_set_label (self->remedy_button, lost ? _ ("Go Back") : _ ("Take It Back"));
  gtk_widget_set_visible (GTK_WIDGET (self->remedy_button), lost || self->catch != NULL);
  announce (self, status);
}

void
clew_outwit_board_look_at (ClewOutwitBoard *self, ClewCell cell)
{
  const ClewOutwit *outwit = clew_outwit_board_get_game (self);

  if (cell == (self->preview != NULL ? self->preview->before.mouse : CLEW_NO_CELL) ||
      self->catch != NULL || outwit->game.mouse.cell == outwit->puzzle->cheese)
    return;

  g_clear_pointer (&self->preview, clew_preview_free);
  if (cell != CLEW_NO_CELL)
    self->preview = clew_preview_new (outwit->puzzle, clew_outwit_get_position (outwit), cell);
  update_words (self);
  update_scene (self);
}

static void
update (ClewSession *session, gpointer board)
{
  ClewOutwitBoard *self = board;
  const ClewOutwit *outwit = clew_outwit_board_get_game (self);

  if (outwit->game.log->len != self->n_actions)
    {
      self->n_actions = outwit->game.log->len;
      g_clear_pointer (&self->preview, clew_preview_free);
      g_clear_pointer (&self->catch, clew_preview_free);
      if (clew_outwit_is_caught (outwit))
        self->catch = clew_preview_new_of_catch (outwit);
      update_words (self);
      clew_outwit_board_update_actions (self);
    }
  update_scene (self);
}

/* There is no room for several sentences, so each waits behind its cat. */
static GtkWidget *
new_introduction (GtkWidget *portrait, const char *name, const char *thinking)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", thinking, "wrap", TRUE, "max-width-chars", 30, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", portrait, "popover",
                                    g_object_new (GTK_TYPE_POPOVER, "child", label, NULL),
                                    "tooltip-text", thinking, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "cat-button");
  clew_set_accessible_name (button, name);
  clew_set_accessible_description (button, thinking);
  return button;
}

static void
add_cat (ClewOutwitBoard *self, const ClewPuzzleCat *cat, gboolean alone)
{
  g_autofree char *thinking = clew_describe_cat (cat);
  GtkWidget *row =
    gtk_box_new (alone ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, alone ? 6 : 0);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", alone, NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", clew_name_cat (cat), "xalign",
                                  alone ? 0.0F : 0.5F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (name, "heading");
  gtk_box_append (GTK_BOX (words), name);
  if (alone)
    gtk_box_append (GTK_BOX (words),
                    g_object_new (GTK_TYPE_LABEL, "label", thinking, "xalign", 0.0F, "wrap", TRUE,
                                  "css-classes", (const char *[]){ "tile-note", NULL }, NULL));
  gtk_box_append (GTK_BOX (row),
                  clew_cat_portrait_new (cat, alone ? LONE_PORTRAIT : GANG_PORTRAIT));
  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (self->cats, alone ? row : new_introduction (row, clew_name_cat (cat), thinking));
}

static gboolean
clew_outwit_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CLEW_OUTWIT_BOARD (widget)->view));
}

static void
clew_outwit_board_dispose (GObject *object)
{
  ClewOutwitBoard *self = CLEW_OUTWIT_BOARD (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->view, self);
      clew_maze_view_set_scene (self->view, NULL);
    }
  g_clear_pointer (&self->preview, clew_preview_free);
  g_clear_pointer (&self->catch, clew_preview_free);
  g_clear_object (&self->actions);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (clew_outwit_board_parent_class)->dispose (object);
}

static void
clew_outwit_board_class_init (ClewOutwitBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_outwit_board_dispose;
  widget_class->grab_focus = clew_outwit_board_grab_focus;

  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/outwit/clew-outwit-board.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitBoard, cats);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitBoard, moves);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitBoard, par);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitBoard, view);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitBoard, status);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitBoard, remedy_button);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitBoard, look_button);
}

static void
clew_outwit_board_init (ClewOutwitBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->hovered = CLEW_NO_CELL;
  self->n_actions = G_MAXUINT;
}

GtkWidget *
clew_outwit_board_new (ClewSession *session)
{
  ClewOutwitBoard *self = g_object_new (CLEW_TYPE_OUTWIT_BOARD, NULL);

  self->session = g_object_ref (session);

  const ClewOutwit *outwit = clew_outwit_board_get_game (self);

  for (guint cat = 0; cat < outwit->puzzle->n_cats; cat++)
    add_cat (self, &outwit->puzzle->cats[cat], outwit->puzzle->n_cats == 1);
  /* Translators: the fewest moves that win. */
  clew_label_printf (self->par, _ ("Par %'u"), outwit->par);
  clew_outwit_board_connect_input (self);
  clew_part_follow (self, session, update);
  return GTK_WIDGET (self);
}
