/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-listener.h"

#define BYTE_ORDER_MARK "\uFEFF"
#define REPLACEMENT 0xfffd

static void
end_line (ClewListener *listener)
{
  const char *line = listener->line->str;

  if (g_str_has_prefix (line, BYTE_ORDER_MARK))
    line += strlen (BYTE_ORDER_MARK);
  if (line[0] != '\0' && !listener->take_line (line, listener->user_data))
    listener->ending = CLEW_ENDING_STOPPED;
  g_string_truncate (listener->line, 0);
}

void
clew_listener_feed (ClewListener *listener, const char *bytes, gsize length)
{
  if (listener->line == NULL)
    listener->line = g_string_new (NULL);

  for (gsize i = 0; i < length && listener->ending == CLEW_ENDING_NONE; i++)
    if (++listener->n_bytes > listener->max_bytes)
      listener->ending = CLEW_ENDING_FLOOD;
    else if (bytes[i] == '\n' || bytes[i] == '\r')
      end_line (listener);
    else if (listener->line->len == listener->max_line)
      listener->ending = CLEW_ENDING_LONG_LINE;
    else
      g_string_append_c (listener->line, bytes[i] != '\0' ? bytes[i] : '\1');
}

void
clew_listener_end (ClewListener *listener, ClewEnding ending)
{
  if (listener->ending == CLEW_ENDING_NONE && ending == CLEW_ENDING_EXITED &&
      listener->line != NULL)
    end_line (listener);
  if (listener->ending == CLEW_ENDING_NONE)
    listener->ending = ending;
}

void
clew_listener_clear (ClewListener *listener)
{
  if (listener->line != NULL)
    g_string_free (g_steal_pointer (&listener->line), TRUE);
}

char *
clew_make_printable (const char *bytes, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (bytes, length);
  GString *text = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar letter = g_utf8_get_char (at);

      if (letter == '\t' || letter == '\r')
        g_string_append_c (text, ' ');
      else
        g_string_append_unichar (text, letter != '\n' && g_unichar_iscntrl (letter) ? REPLACEMENT
                                                                                    : letter);
    }
  return g_string_free (text, FALSE);
}
