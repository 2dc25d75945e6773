/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-terminal.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define QUIET_MICROSECONDS 300000
#define REDRAW_MICROSECONDS 100000
#define BAR_LENGTH 30

static gint64 next_progress_at;
static gboolean progress_is_shown;
static GThread *busy_thread;
static GAsyncQueue *busy_stop;

/* Not g_printerr(), which outside a UTF-8 locale puts question marks into the names of files. */
void
clew_say (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *valid = g_utf8_make_valid (text, -1);

  clew_clear_progress ();
  fprintf (stderr, "%s\n", valid);
}

gboolean
clew_is_watched (void)
{
  return isatty (STDERR_FILENO);
}

void
clew_show_progress (guint n_done, guint n_in_all, gpointer unused)
{
  const gint64 now = g_get_monotonic_time ();

  if (next_progress_at == 0)
    next_progress_at = clew_is_watched () ? now + QUIET_MICROSECONDS : G_MAXINT64;
  if (now < next_progress_at)
    return;

  const double share = MIN ((double) n_done / n_in_all, 1);
  g_autofree char *bar = g_strnfill ((gsize) (share * BAR_LENGTH), '#');

  fprintf (stderr, "\r[%-*s] %3d%%", BAR_LENGTH, bar, (int) (100 * share));
  next_progress_at = now + REDRAW_MICROSECONDS;
  progress_is_shown = TRUE;
}

static gpointer
count_seconds (gpointer stop)
{
  for (guint seconds = 1; g_async_queue_timeout_pop (stop, G_USEC_PER_SEC) == NULL; seconds++)
    {
      fputs ("\r\033[K", stderr);
      /* Translators: %u is a number of seconds. */
      fprintf (stderr, _ ("Working… %u s"), seconds);
      progress_is_shown = TRUE;
    }
  return NULL;
}

void
clew_show_busy (void)
{
  if (busy_thread != NULL || !clew_is_watched ())
    return;

  busy_stop = g_async_queue_new ();
  busy_thread = g_thread_new ("busy", count_seconds, busy_stop);
}

void
clew_clear_progress (void)
{
  if (busy_thread != NULL)
    {
      g_async_queue_push (busy_stop, busy_stop);
      g_thread_join (g_steal_pointer (&busy_thread));
      g_clear_pointer (&busy_stop, g_async_queue_unref);
    }
  if (progress_is_shown)
    fputs ("\r\033[K", stderr);
  progress_is_shown = FALSE;
}

void
clew_print_json (GString *out, JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, FALSE);

  g_string_append_printf (out, "%s\n", text);
}

void
clew_print_table (GString *out, GPtrArray *cells, guint n_columns)
{
  g_autoptr (GArray) widths = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), n_columns);

  for (guint i = 0; i < cells->len; i++)
    {
      int *width = &g_array_index (widths, int, i % n_columns);

      *width = MAX (*width, g_utf8_strlen (cells->pdata[i], -1));
    }
  for (guint i = 0; i < cells->len; i++)
    {
      const char *text = cells->pdata[i];
      const guint column = i % n_columns;
      const int padding = g_array_index (widths, int, column) - (int) g_utf8_strlen (text, -1);

      if (column == 0)
        g_string_append_printf (out, "%s%*s", text, padding, "");
      else
        g_string_append_printf (out, "  %*s%s%s", padding, "", text,
                                column + 1 == n_columns ? "\n" : "");
    }
  g_ptr_array_unref (cells);
}
