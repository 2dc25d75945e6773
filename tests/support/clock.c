/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded into the program by window tests, so that its time is theirs to stop and move on. GTK
 * keeps the real time, and goes on drawing. clock.py is the other end. */

#define _GNU_SOURCE /* NOLINT: dl_iterate_phdr() and RTLD_NEXT need it */

#include "clew-keyring.h"

#include <adwaita.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#define POLL_MS 20

#define REAL(function) ((typeof (function) *) dlsym (RTLD_NEXT, #function))

typedef struct
{
  _Atomic gint64 held_at; /* 0 while the clock runs */
  _Atomic gint64 lead;    /* over the real time */
  _Atomic gint64 toasts_expire;
  _Atomic gint64 keyring_is_late;
} Controls;

typedef struct
{
  GSourceOnceFunc function;
  gpointer data;
} Deadline;

static const Controls *controls;
static guintptr program_start;
static guintptr program_end;

/* The program comes first. */
static int
note_program (struct dl_phdr_info *object, size_t size, void *data)
{
  program_start = object->dlpi_addr;
  for (int i = 0; i < object->dlpi_phnum; i++)
    program_end = MAX (program_end,
                       program_start + object->dlpi_phdr[i].p_vaddr + object->dlpi_phdr[i].p_memsz);
  return TRUE;
}

__attribute__ ((constructor)) static void
map_controls (void)
{
  const int fd = open (g_getenv ("CLEW_TEST_CLOCK"), O_RDONLY);

  controls = mmap (NULL, sizeof *controls, PROT_READ, MAP_SHARED, fd, 0);
  g_assert_true (controls != MAP_FAILED);
  close (fd);
  dl_iterate_phdr (note_program, NULL);
}

static gboolean
is_in_program (const void *code)
{
  return (guintptr) code >= program_start && (guintptr) code < program_end;
}

static gint64
time_for (const void *caller, gint64 real_time)
{
  if (!is_in_program (caller))
    return real_time;

  const gint64 held_at = controls->held_at;

  return held_at != 0 ? held_at : real_time + controls->lead;
}

gint64
g_get_monotonic_time (void)
{
  return time_for (__builtin_return_address (0), REAL (g_get_monotonic_time) ());
}

gint64
gdk_frame_clock_get_frame_time (GdkFrameClock *frame_clock)
{
  return time_for (__builtin_return_address (0),
                   REAL (gdk_frame_clock_get_frame_time) (frame_clock));
}

void
adw_toast_set_timeout (AdwToast *self, guint timeout)
{
  REAL (adw_toast_set_timeout) (self, controls->toasts_expire ? timeout : 0);
}

static gboolean
poll_deadline (gpointer user_data)
{
  const Deadline *deadline = user_data;

  if (!controls->keyring_is_late)
    return G_SOURCE_CONTINUE;

  deadline->function (deadline->data);
  return G_SOURCE_REMOVE;
}

guint
g_timeout_add_once (guint interval, GSourceOnceFunc function, gpointer data)
{
  const Deadline deadline = { function, data };

  if (interval != CLEW_KEYRING_DEADLINE_MS)
    return REAL (g_timeout_add_once) (interval, function, data);
  return g_timeout_add_full (G_PRIORITY_DEFAULT, POLL_MS, poll_deadline,
                             g_memdup2 (&deadline, sizeof deadline), g_free);
}
