/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saves the set-up, and asks about unsaved work before it would be lost. */

#include "files/clew-writing.h"
#include "lab/clew-race-page-private.h"
#include "lab/clew-setup-form.h"

#include <glib/gi18n.h>

/* What waits for the user's answer, and then perhaps for the file. Counted by reference. */
typedef struct
{
  ClewAgreedFunc go_on; /* or NULL */
  gpointer data;
  GDestroyNotify free_data;
  ClewRacePage *page;  /* weak */
  ClewLabSetup *setup; /* that is being saved; or NULL */
} Sequel;

static Sequel *
sequel_new (ClewRacePage *page, ClewAgreedFunc go_on, gpointer data, GDestroyNotify free_data)
{
  Sequel *sequel = g_rc_box_new (Sequel);

  *sequel = (Sequel){ go_on, data, free_data };
  g_set_weak_pointer (&sequel->page, page);
  return sequel;
}

static void
sequel_clear (gpointer data)
{
  Sequel *sequel = data;

  g_clear_weak_pointer (&sequel->page);
  g_clear_pointer (&sequel->setup, clew_lab_setup_free);
  if (sequel->free_data != NULL)
    sequel->free_data (sequel->data);
}

static void
sequel_release (gpointer sequel)
{
  g_rc_box_release_full (sequel, sequel_clear);
}

static void
release_after_signal (gpointer sequel, GClosure *unused)
{
  sequel_release (sequel);
}

static gboolean
write_setup (gpointer setup, ClewWork *work, GError **error)
{
  g_autoptr (GBytes) bytes = clew_lab_setup_print (setup);

  return clew_work_save (work, bytes, error);
}

static void
on_written (const Sequel *sequel, ClewWriting *writing)
{
  ClewRacePage *self = sequel->page;
  g_autofree char *name = clew_io_name (clew_writing_get_work (writing)->file);
  g_autofree char *message = g_strdup_printf (_ ("Saved “%s”"), name);

  if (self == NULL)
    return;

  clew_lab_mark_saved (self->lab, sequel->setup);
  clew_race_page_refresh (self);
  clew_race_page_toast (self, message);
  /* Edits made while it was being written must not be lost unasked. */
  if (sequel->go_on != NULL && !clew_lab_is_unsaved (self->lab))
    sequel->go_on (self, sequel->data);
}

static void
save (gpointer page, gpointer data)
{
  Sequel *sequel = data;

  sequel->setup = clew_lab_dup_setup (CLEW_RACE_PAGE (page)->lab);

  const ClewOutput output = { _ ("Save Set-Up As"),
                              /* Translators: the name of a new file, without its extension. */
                              _ ("lecture"), "clew", write_setup,
                              clew_lab_setup_copy (sequel->setup),
                              (GDestroyNotify) clew_lab_setup_free };
  g_autoptr (ClewWriting) writing =
    clew_writing_new (GTK_WINDOW (gtk_widget_get_root (page)), &output);

  g_signal_connect_swapped (writing, "placed", G_CALLBACK (clew_writing_start), writing);
  g_signal_connect_data (writing, "written", G_CALLBACK (on_written), g_rc_box_acquire (sequel),
                         release_after_signal, G_CONNECT_SWAPPED);
  clew_writing_choose_file (writing);
}

static void
discard (gpointer page, gpointer data)
{
  const Sequel *sequel = data;

  sequel->go_on (page, sequel->data);
}

void
clew_race_page_ask_to_discard (ClewRacePage *self,
                               ClewAgreedFunc go_on,
                               gpointer data,
                               GDestroyNotify free_data)
{
  Sequel *sequel = sequel_new (self, go_on, data, free_data);

  if (clew_lab_is_unsaved (self->lab))
    {
      clew_ask_to_save (GTK_WIDGET (self), _ ("This set-up has edits that no file holds."), save,
                        discard, sequel, sequel_release);
      return;
    }

  discard (self, sequel);
  sequel_release (sequel);
}

static void
on_question_chosen (ClewRacePage *self, const ClewLabQuestion *question)
{
  Sequel *sequel = sequel_new (self, NULL, NULL, NULL);

  clew_lab_set_question (self->lab, question);
  clew_race_page_refresh (self);
  save (self, sequel);
  sequel_release (sequel);
}

void
clew_race_page_save_setup (ClewRacePage *self)
{
  g_signal_connect_object (clew_setup_form_present (GTK_WIDGET (self), &self->lab->question),
                           "question-chosen", G_CALLBACK (on_question_chosen), self,
                           G_CONNECT_SWAPPED);
}
