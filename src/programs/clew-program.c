/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-program.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#define CHUNK 65536
#define ERROR_BYTES_KEPT 1500

/* The most that a pipe can hold. */
#define PIPE_CHUNKS 16

/* A few more than the Lab has panes. */
#define MAX_GROUPS 32

static gint groups[MAX_GROUPS];

typedef enum
{
  PIPE_INPUT,
  PIPE_OUTPUT,
  PIPE_ERRORS,
  PIPE_PID, /* GSubprocess forgets the id of a program that is quick to exit */
  N_PIPES,
} Pipe;

typedef struct
{
  ClewListener *listener;
  GString *input;
  gsize n_sent;
  gboolean stays_open;
  GString *errors;
  int pipes[N_PIPES][2]; /* -1 once closed */
  GSubprocess *process;
  pid_t group;
  gboolean has_exited;
} Run;

void
clew_programs_end (void)
{
  for (guint i = 0; i < MAX_GROUPS; i++)
    {
      const pid_t group = g_atomic_int_get (&groups[i]);

      if (group > 0)
        kill (-group, SIGKILL);
    }
}

static void
replace_group (pid_t old_group, pid_t new_group)
{
  static gsize is_registered;

  if (g_once_init_enter (&is_registered))
    g_once_init_leave (&is_registered, 1 + (atexit (clew_programs_end) != 0));
  for (guint i = 0; i < MAX_GROUPS; i++)
    if (g_atomic_int_compare_and_exchange (&groups[i], old_group, new_group))
      return;
}

static void
close_end (int *fd)
{
  if (*fd >= 0)
    close (*fd);
  *fd = -1;
}

static void
run_clear (Run *run)
{
  for (Pipe pipe = 0; pipe < N_PIPES; pipe++)
    {
      close_end (&run->pipes[pipe][0]);
      close_end (&run->pipes[pipe][1]);
    }
  g_string_free (run->errors, TRUE);
  g_clear_object (&run->process);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static void
set_up_child (gpointer data)
{
  const Run *run = data;
  const pid_t pid = setsid ();

  prctl (PR_SET_PDEATHSIG, SIGKILL);
  if (pid < 0 || write (run->pipes[PIPE_PID][1], &pid, sizeof pid) != sizeof pid)
    _exit (EXIT_FAILURE);
}

static gboolean
start (Run *run, const ClewProgram *program, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);

  for (Pipe pipe = 0; pipe < N_PIPES; pipe++)
    if (!g_unix_open_pipe (run->pipes[pipe], FD_CLOEXEC, error) ||
        !g_unix_set_fd_nonblocking (run->pipes[pipe][pipe == PIPE_INPUT], TRUE, error))
      return FALSE;

  /* Both ends of the input stay open here, so that a program that closes it raises no SIGPIPE. */
  g_subprocess_launcher_take_stdin_fd (launcher,
                                       fcntl (run->pipes[PIPE_INPUT][0], F_DUPFD_CLOEXEC, 0));
  g_subprocess_launcher_take_stdout_fd (launcher, g_steal_fd (&run->pipes[PIPE_OUTPUT][1]));
  g_subprocess_launcher_take_stderr_fd (launcher, g_steal_fd (&run->pipes[PIPE_ERRORS][1]));
  g_subprocess_launcher_set_child_setup (launcher, set_up_child, run, NULL);
  if (program->folder != NULL)
    g_subprocess_launcher_set_cwd (launcher, program->folder);

  /* Or what Python printed before it hung is never seen. */
  g_subprocess_launcher_setenv (launcher, "PYTHONUNBUFFERED", "1", FALSE);

  run->process = g_subprocess_launcher_spawnv (launcher, program->argv, error);
  if (run->process == NULL)
    return FALSE;
  if (read (run->pipes[PIPE_PID][0], &run->group, sizeof run->group) == sizeof run->group)
    replace_group (0, run->group);
  return TRUE;
}

static void
send_input (Run *run)
{
  int *fd = &run->pipes[PIPE_INPUT][1];
  const gssize n_written =
    *fd >= 0 && run->input->len > 0
      ? write (*fd, run->input->str + run->n_sent, run->input->len - run->n_sent)
      : 0;

  run->n_sent += MAX (n_written, 0);
  if (run->n_sent < run->input->len)
    return;

  g_string_truncate (run->input, 0);
  run->n_sent = 0;
  if (!run->stays_open)
    close_end (fd);
}

/* Returns whether there was anything to read. */
static gboolean
receive (Run *run, Pipe pipe)
{
  int *fd = &run->pipes[pipe][0];
  char chunk[CHUNK];
  const gssize length = *fd >= 0 ? read (*fd, chunk, sizeof chunk) : 0;

  if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
    close_end (fd);
  if (length <= 0)
    return FALSE;

  if (pipe == PIPE_OUTPUT)
    {
      clew_listener_feed (run->listener, chunk, length);
      return TRUE;
    }

  g_string_append_len (run->errors, chunk, length);
  if (run->errors->len > ERROR_BYTES_KEPT)
    g_string_erase (run->errors, 0, (gssize) run->errors->len - ERROR_BYTES_KEPT);
  return TRUE;
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer run)
{
  g_subprocess_wait_finish (G_SUBPROCESS (process), result, NULL);
  ((Run *) run)->has_exited = TRUE;
}

static gboolean
on_ready (int fd, GIOCondition condition, gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

static gboolean
on_due (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

static void
drop_source (gpointer source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

static void
wake_on (GPtrArray *sources, GSource *source, GSourceFunc func, GMainContext *context)
{
  g_source_set_callback (source, func, NULL, NULL);
  g_source_attach (source, context);
  g_ptr_array_add (sources, source);
}

/* Until a pipe is ready, the program exits, or it is time to give up. */
static void
wait_for_news (const Run *run, GMainContext *context, gint64 deadline, int cancelled_fd)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (drop_source);

  if (run->input->len > 0)
    wake_on (sources, g_unix_fd_source_new (run->pipes[PIPE_INPUT][1], G_IO_OUT),
             G_SOURCE_FUNC (on_ready), context);
  for (Pipe pipe = PIPE_OUTPUT; pipe <= PIPE_ERRORS; pipe++)
    if (run->pipes[pipe][0] >= 0)
      wake_on (sources, g_unix_fd_source_new (run->pipes[pipe][0], G_IO_IN),
               G_SOURCE_FUNC (on_ready), context);
  if (cancelled_fd >= 0)
    wake_on (sources, g_unix_fd_source_new (cancelled_fd, G_IO_IN), G_SOURCE_FUNC (on_ready),
             context);
  wake_on (sources, g_timeout_source_new (MAX (deadline - g_get_monotonic_time (), 0) / 1000 + 1),
           on_due, context);
  g_main_context_iteration (context, TRUE);
}

static void
converse (Run *run, double seconds, GCancellable *cancellable)
{
  const gint64 deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  g_autoptr (GMainContext) context = g_main_context_new ();

  /* With g_cancellable_source_new(), the thread that cancels can lock the context after it is
   * freed, and hang. */
  const int cancelled_fd = g_cancellable_get_fd (cancellable);

  g_main_context_push_thread_default (context);
  g_subprocess_wait_async (run->process, NULL, on_exited, run);
  while (!run->has_exited && run->listener->ending == CLEW_ENDING_NONE &&
         g_get_monotonic_time () < deadline && !g_cancellable_is_cancelled (cancellable))
    {
      send_input (run);
      wait_for_news (run, context, deadline, cancelled_fd);
      receive (run, PIPE_OUTPUT);
      receive (run, PIPE_ERRORS);
    }
  g_cancellable_release_fd (cancellable);

  const gboolean was_running = !run->has_exited;

  if (run->group > 0)
    {
      kill (-run->group, SIGKILL);
      replace_group (run->group, 0);
    }
  while (!run->has_exited)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);

  /* Not to the end: a child that has left the group may still be writing. */
  for (guint i = 0; i < PIPE_CHUNKS; i++)
    {
      receive (run, PIPE_OUTPUT);
      receive (run, PIPE_ERRORS);
    }
  if (was_running)
    clew_listener_end (run->listener, CLEW_ENDING_TIMEOUT);
  clew_listener_end (run->listener, g_subprocess_get_successful (run->process)
                                      ? CLEW_ENDING_EXITED
                                      : CLEW_ENDING_FAILED);
}

char *
clew_describe_excess (const ClewListener *listener)
{
  const gboolean is_flood = listener->ending == CLEW_ENDING_FLOOD;
  g_autofree char *limit = g_format_size (is_flood ? listener->max_bytes : listener->max_line);

  if (!is_flood && listener->ending != CLEW_ENDING_LONG_LINE)
    return NULL;
  /* Translators: %s is a size, such as "64 MB". */
  return g_strdup_printf (is_flood ? _ ("The program printed more than %s.")
                                   : _ ("The program printed a line of more than %s."),
                          limit);
}

static char *
describe_ending (const Run *run, double seconds)
{
  if (run->listener->ending == CLEW_ENDING_TIMEOUT)
    return g_strdup_printf (_ ("The program was still running after %g s."), seconds);
  if (run->listener->ending != CLEW_ENDING_FAILED)
    return clew_describe_excess (run->listener);
  if (g_subprocess_get_if_signaled (run->process))
    return g_strdup_printf (_ ("The program crashed: %s."),
                            g_strsignal (g_subprocess_get_term_sig (run->process)));
  return g_strdup_printf (_ ("The program failed, with exit status %d."),
                          g_subprocess_get_exit_status (run->process));
}

gboolean
clew_program_run (const ClewProgram *program,
                  GString *input,
                  gboolean stays_open,
                  ClewListener *listener,
                  char **trouble,
                  GCancellable *cancellable,
                  GError **error)
{
  g_auto (Run) run = { listener, input, 0, stays_open, g_string_new (NULL) };

  memset (run.pipes, -1, sizeof run.pipes);
  if (!start (&run, program, error))
    return FALSE;

  converse (&run, program->seconds, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  g_autofree char *ending = describe_ending (&run, program->seconds);
  g_autofree char *errors =
    g_strstrip (clew_make_printable (run.errors->str, (gssize) run.errors->len));

  *trouble = ending != NULL && errors[0] != '\0'
               ? g_strdup_printf ("%s %s\n%s", ending, _ ("Its error output ends:"), errors)
               : g_steal_pointer (&ending);
  return TRUE;
}
