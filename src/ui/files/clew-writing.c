/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-writing.h"

#include "compat/clew-dialog.h"
#include "compat/clew-file-chooser.h"
#include "files/clew-progress-window.h"

#include <glib/gi18n.h>

#define PULSE_MS 100
#define PULSES_BEFORE_SHOWING 10

struct _ClewWriting
{
  GObject parent_instance;
  ClewOutput output;
  ClewWork work;
  GtkWindow *window;            /* NULL once it has closed */
  ClewProgressWindow *progress; /* NULL unless the work is slow */
  guint pulse_source;
  guint n_pulses;
};

G_DEFINE_FINAL_TYPE (ClewWriting, clew_writing, G_TYPE_OBJECT)

void
clew_work_set_stage (ClewWork *work, const char *stage)
{
  g_atomic_pointer_set (&work->stage, stage);
}

void
clew_work_report (guint n_done, guint n_all, gpointer work)
{
  g_atomic_int_set (&((ClewWork *) work)->percent, 100 * n_done / n_all);
}

gboolean
clew_work_save (ClewWork *work, GBytes *bytes, GError **error)
{
  clew_work_set_stage (work, _ ("Writing the file…"));
  return clew_io_save (work->file, bytes, work->cancellable, error);
}

static ClewProgressWindow *
ensure_progress (ClewWriting *self)
{
  if (self->progress == NULL)
    {
      g_autofree char *name = clew_io_name (self->work.file);

      self->progress =
        g_object_ref (clew_progress_window_present (self->window, name, self->work.cancellable));
    }
  return self->progress;
}

static gboolean
on_pulse (gpointer data)
{
  ClewWriting *self = data;

  if (++self->n_pulses >= PULSES_BEFORE_SHOWING)
    clew_progress_window_pulse (ensure_progress (self), g_atomic_pointer_get (&self->work.stage),
                                g_atomic_int_get (&self->work.percent));
  return G_SOURCE_CONTINUE;
}

static void
write_in_thread (GTask *task, gpointer unused, gpointer task_data, GCancellable *cancellable)
{
  ClewWriting *self = task_data;
  GError *error = NULL;

  if (self->output.write (self->output.job, &self->work, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_finished (GObject *unused, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewWriting) self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean written = g_task_propagate_boolean (G_TASK (result), &error);
  const gboolean failed = !written && !g_cancellable_is_cancelled (self->work.cancellable);

  g_clear_handle_id (&self->pulse_source, g_source_remove);
  if (failed && self->window == NULL)
    clew_progress_window_fail (ensure_progress (self), error->message);
  else if (self->progress != NULL)
    gtk_window_destroy (GTK_WINDOW (self->progress));

  if (failed && self->window != NULL)
    clew_alert_present (GTK_WIDGET (self->window), _ ("Could Not Save"), error->message);
  if (written && self->window != NULL)
    g_signal_emit_by_name (self, "written");
  g_application_release (g_application_get_default ());
}

void
clew_writing_start (ClewWriting *self)
{
  if (self->output.send != NULL)
    {
      if (self->window != NULL)
        self->output.send (self->window, self->output.maze);
      return;
    }

  /* Not the task's source object, because a task's last reference may go on its worker. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, g_object_ref (self));

  g_application_hold (g_application_get_default ());
  self->pulse_source = g_timeout_add (PULSE_MS, on_pulse, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

void
clew_writing_set_file (ClewWriting *self, GFile *file)
{
  g_set_object (&self->work.file, file);
  g_signal_emit_by_name (self, "placed");
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    clew_writing_set_file (self, file);
}

void
clew_writing_choose_file (ClewWriting *self)
{
  g_autofree char *name = g_strconcat (self->output.stem, ".", self->output.extension, NULL);

  clew_choose_file (self->window, self->output.title, name, on_file_chosen, self);
}

const ClewMaze *
clew_writing_get_maze (ClewWriting *self)
{
  return self->output.maze;
}

const ClewWork *
clew_writing_get_work (ClewWriting *self)
{
  return &self->work;
}

static void
on_window_closed (ClewWriting *self)
{
  self->window = NULL;
  if (self->progress != NULL)
    gtk_window_set_transient_for (GTK_WINDOW (self->progress), NULL);
}

static void
clew_writing_finalize (GObject *object)
{
  ClewWriting *self = CLEW_WRITING (object);

  self->output.free_job (self->output.job);
  g_clear_object (&self->work.file);
  g_object_unref (self->work.cancellable);
  g_clear_object (&self->progress);
  G_OBJECT_CLASS (clew_writing_parent_class)->finalize (object);
}

static void
clew_writing_class_init (ClewWritingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_writing_finalize;
  g_signal_new ("placed", CLEW_TYPE_WRITING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("written", CLEW_TYPE_WRITING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
clew_writing_init (ClewWriting *self)
{
  self->work = (ClewWork){ .cancellable = g_cancellable_new (), .stage = _ ("Writing the file…") };
}

ClewWriting *
clew_writing_new (GtkWindow *window, const ClewOutput *output)
{
  ClewWriting *self = g_object_new (CLEW_TYPE_WRITING, NULL);

  self->output = *output;
  self->window = window;
  g_signal_connect_object (window, "unrealize", G_CALLBACK (on_window_closed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
