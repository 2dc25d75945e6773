/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keys, pointer and buttons of ClewOutwitBoard. */

#include "outwit/clew-outwit-board-private.h"

#include "common/clew-widgets.h"
#include "play/clew-movement-keys.h"

static const struct
{
  const char *name;
  guint action;
} COMMANDS[] = {
  { "undo", CLEW_OUTWIT_UNDO },
  { "redo", CLEW_OUTWIT_REDO },
  { "restart", CLEW_OUTWIT_RESTART },
  { "wait", CLEW_WAIT },
};

static gboolean
is_looking_at (ClewOutwitBoard *self, ClewCell cell)
{
  return self->preview != NULL && self->preview->before.mouse == cell;
}

/* With Look First, a move is shown at the first asking and made at the second. */
static void
ask_for_move (ClewOutwitBoard *self, ClewDirection move)
{
  const ClewGame *game = clew_session_get_game (self->session);

  if (!clew_game_allows (game, 0, move))
    return;

  const ClewCell cell =
    move == CLEW_WAIT ? game->mouse.cell : clew_maze_neighbour (game->maze, game->mouse.cell, move);

  if (gtk_toggle_button_get_active (self->look_button) && !is_looking_at (self, cell))
    clew_outwit_board_look_at (self, cell);
  else
    clew_session_act (self->session, move);
}

/* It goes through walls, so that the whole board can be explored by ear. */
static void
move_look (ClewOutwitBoard *self, ClewDirection direction)
{
  const ClewGame *game = clew_session_get_game (self->session);
  const ClewCell from = self->preview != NULL ? self->preview->before.mouse : game->mouse.cell;
  const ClewCell to = clew_maze_cell_at (
    game->maze,
    clew_maze_x (game->maze, from) + (direction == CLEW_EAST) - (direction == CLEW_WEST),
    clew_maze_y (game->maze, from) + (direction == CLEW_SOUTH) - (direction == CLEW_NORTH));

  if (to != CLEW_NO_CELL)
    clew_outwit_board_look_at (self, to);
}

static void
apply_remedy (ClewOutwitBoard *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (clew_outwit_board_get_game (self)->tip.kind == CLEW_TIP_LOST)
    clew_session_go_back (self->session);
  else if (self->catch != NULL)
    clew_session_act (self->session, CLEW_OUTWIT_UNDO);
}

static void
on_hovered (ClewOutwitBoard *self, double x, double y)
{
  const ClewCell cell = clew_maze_cell_at (clew_session_get_game (self->session)->maze, x, y);

  if (cell != self->hovered)
    clew_outwit_board_look_at (self, cell);
  self->hovered = cell;
}

static void
on_pointed (ClewOutwitBoard *self, double x, double y)
{
  const ClewOutwit *outwit = clew_outwit_board_get_game (self);
  const ClewCell cell = clew_maze_cell_at (outwit->game.maze, x, y);
  const int move = clew_outwit_find_move (outwit, cell);

  if (self->catch != NULL)
    apply_remedy (self);
  else if (move >= 0)
    ask_for_move (self, move);
  else
    clew_outwit_board_look_at (self, cell);
}

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ClewOutwitBoard *self = user_data;

  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    if (!g_str_equal (COMMANDS[i].name, g_action_get_name (G_ACTION (action))))
      continue;
    else if (COMMANDS[i].action == CLEW_WAIT)
      ask_for_move (self, CLEW_WAIT);
    else
      clew_session_act (self->session, COMMANDS[i].action);
}

void
clew_outwit_board_update_actions (ClewOutwitBoard *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    clew_enable_action (
      self->actions, COMMANDS[i].name,
      clew_game_allows (clew_session_get_game (self->session), 0, COMMANDS[i].action));
}

void
clew_outwit_board_connect_input (ClewOutwitBoard *self)
{
  self->actions = g_simple_action_group_new ();
  for (guint i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ COMMANDS[i].name, on_command }, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "outwit", G_ACTION_GROUP (self->actions));

  g_signal_connect_swapped (self->view, "hovered", G_CALLBACK (on_hovered), self);
  g_signal_connect_swapped (self->view, "pointed", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (self->view, "swiped", G_CALLBACK (ask_for_move), self);
  g_signal_connect_swapped (self->remedy_button, "clicked", G_CALLBACK (apply_remedy), self);
}

/* These work with Control and without, and repeat while they are held. */
static gboolean
press_history_key (ClewOutwitBoard *self, guint key, gboolean shifted)
{
  if (key == GDK_KEY_y || (key == GDK_KEY_z && shifted))
    clew_session_act (self->session, CLEW_OUTWIT_REDO);
  else if (key == GDK_KEY_z || key == GDK_KEY_BackSpace)
    clew_session_act (self->session, CLEW_OUTWIT_UNDO);
  else
    return FALSE;
  return TRUE;
}

static void
leave_look_or_level (ClewOutwitBoard *self)
{
  if (self->preview != NULL)
    clew_outwit_board_look_at (self, CLEW_NO_CELL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-mode", "s", clew_outwit_mode.id);
}

static gboolean
press_plain_key (ClewOutwitBoard *self, guint key, gboolean shifted)
{
  const gboolean board_has_focus = gtk_widget_is_focus (GTK_WIDGET (self->view));
  const gboolean waits = key == GDK_KEY_period || key == GDK_KEY_KP_5 || key == GDK_KEY_KP_Begin ||
                         (key == GDK_KEY_space && board_has_focus);

  if (key == GDK_KEY_space && waits && shifted)
    clew_outwit_board_look_at (self, clew_session_get_game (self->session)->mouse.cell);
  else if (waits)
    ask_for_move (self, CLEW_WAIT);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && board_has_focus)
    apply_remedy (self);
  else if (key == GDK_KEY_r)
    clew_session_act (self->session, CLEW_OUTWIT_RESTART);
  else if (key == GDK_KEY_x)
    gtk_toggle_button_set_active (self->look_button,
                                  !gtk_toggle_button_get_active (self->look_button));
  else if (key == GDK_KEY_question || key == GDK_KEY_slash)
    clew_session_hint (self->session);
  else if (key == GDK_KEY_Escape)
    leave_look_or_level (self);
  else
    return FALSE;
  return TRUE;
}

gboolean
clew_outwit_board_press_key (GtkWidget *board, const ClewKeyPress *press)
{
  ClewOutwitBoard *self = CLEW_OUTWIT_BOARD (board);
  const ClewDirection direction = clew_direction_for_key (clew_session_get_settings (self->session),
                                                          press->keyval, press->keycode);
  const gboolean shifted = (press->state & GDK_SHIFT_MASK) != 0;
  const guint key = gdk_keyval_to_lower (press->keyval);

  if ((press->state & (GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return FALSE;
  if ((press->state & GDK_CONTROL_MASK) != 0)
    return press_history_key (self, key, shifted);
  if (direction == CLEW_NO_DIRECTION)
    return press_history_key (self, key, shifted) ||
           (press->is_repeat ? key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab
                             : press_plain_key (self, key, shifted));

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (shifted)
    move_look (self, direction);
  /* A key that is held a moment too long must not cost a second turn. */
  else if (!press->is_repeat)
    ask_for_move (self, direction);
  return TRUE;
}
