/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cuts what a program prints into lines, within limits. */

#pragma once

#include <glib.h>

/* How a program's output came to an end. */
typedef enum
{
  CLEW_ENDING_NONE, /* it has not */
  CLEW_ENDING_EXITED,
  CLEW_ENDING_FAILED,  /* by a signal, or with a status other than 0 */
  CLEW_ENDING_STOPPED, /* the listener had heard enough */
  CLEW_ENDING_TIMEOUT,
  CLEW_ENDING_FLOOD,
  CLEW_ENDING_LONG_LINE,
} ClewEnding;

/* @line is any bytes but NUL, and not empty. Returning FALSE stops the program. */
typedef gboolean (*ClewLineFunc) (const char *line, gpointer user_data);

/* Set the first four fields, and leave the others zero. */
typedef struct
{
  ClewLineFunc take_line;
  gpointer user_data;
  gsize max_line;
  gsize max_bytes;

  ClewEnding ending;
  gsize n_bytes;
  GString *line;
} ClewListener;

/* Does nothing once there is an ending. */
void clew_listener_feed (ClewListener *listener, const char *bytes, gsize length);

/* Sets the ending unless there is one. A program that exits may leave its last line unfinished;
 * what any other leaves may have been cut off anywhere, and is dropped. */
void clew_listener_end (ClewListener *listener, ClewEnding ending);
void clew_listener_clear (ClewListener *listener);

/* Valid UTF-8 with no control characters but line feeds, safe for a terminal or a label. */
char *clew_make_printable (const char *bytes, gssize length);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewListener, clew_listener_clear)
