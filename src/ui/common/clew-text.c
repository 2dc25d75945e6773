/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-text.h"

#include <glib/gi18n.h>

char *
clew_format_clock (guint64 ticks)
{
  const guint seconds = ticks / CLEW_TICKS_PER_SECOND;

  if (seconds >= 3600)
    return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

char *
clew_format_time (guint64 ticks)
{
  g_autofree char *clock = clew_format_clock (ticks);

  /* Translators: minutes and seconds, your decimal separator, and hundredths of a second. */
  return g_strdup_printf (C_ ("time", "%s.%02u"), clock, (guint) (ticks % CLEW_TICKS_PER_SECOND));
}

char *
clew_format_steps (guint steps)
{
  return g_strdup_printf (ngettext ("%'u step", "%'u steps", steps), steps);
}

static char *
format_local (gint64 time, const char *format)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  return g_date_time_format (local, format);
}

char *
clew_format_date (gint64 time)
{
  const gboolean recent = g_get_real_time () - time < 300 * G_TIME_SPAN_DAY;

  /* Translators: formats for g_date_time_format(), as short as they can be: "25 Dec", "Dec 2026".
   */
  return format_local (time, recent ? _ ("%-d %b") : _ ("%b %Y"));
}

char *
clew_format_moment (gint64 time)
{
  /* Translators: a format for g_date_time_format(): "25 Dec 2026, 14:05". */
  return format_local (time, _ ("%-d %b %Y, %H:%M"));
}
