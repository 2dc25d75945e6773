/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-paths.h"

#include "clew-error.h"
#include "clew-graph.h"
#include "clew-io.h"
#include "clew-options.h"
#include "clew-output.h"
#include "clew-terminal.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

/* Of struct stat: the ordinary files that the command reads. */
static GArray *inputs;

static gboolean
is_standard (const char *path)
{
  return g_str_equal (path, "-");
}

gboolean
clew_path_is_stream (const char *path)
{
  return is_standard (path) || clew_output_is_descriptor (path);
}

/* FALSE unless @path, or @standard_fd for "-", leads to an ordinary file. */
static gboolean
identify (const char *path, int standard_fd, struct stat *status)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const int result =
    is_standard (path) ? fstat (standard_fd, status) : stat (g_file_peek_path (file), status);

  return result == 0 && S_ISREG (status->st_mode);
}

static gboolean
check_not_an_input (const char *path, GError **error)
{
  struct stat output;

  if (inputs == NULL || !identify (path, STDOUT_FILENO, &output))
    return TRUE;

  for (guint i = 0; i < inputs->len; i++)
    if (g_array_index (inputs, struct stat, i).st_dev == output.st_dev &&
        g_array_index (inputs, struct stat, i).st_ino == output.st_ino)
      {
        g_autofree char *name = g_filename_display_name (path);

        g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                             _ ("It is the file that is being read. Choose another."));
        clew_io_blame_writing (error, is_standard (path) ? _ ("standard output") : name);
        return FALSE;
      }
  return TRUE;
}

gboolean
clew_path_protect (const char *path, GError **error)
{
  struct stat input;

  if (inputs == NULL)
    inputs = g_array_new (FALSE, FALSE, sizeof input);
  if (identify (path, STDIN_FILENO, &input))
    g_array_append_val (inputs, input);
  return check_not_an_input ("-", error);
}

ClewMazeFile *
clew_path_open_with_hints (const char *path, const ClewHints *hints, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name =
    is_standard (path) ? g_strdup (_ ("standard input")) : clew_io_name (file);
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

  if (!clew_path_protect (path, error))
    return NULL;
  if (!is_standard (path))
    clew_show_busy ();

  g_autoptr (GBytes) bytes = is_standard (path) ? clew_io_read_stream (input, NULL, error)
                                                : clew_io_read (file, NULL, error);

  if (bytes == NULL)
    {
      clew_io_blame_reading (error, name);
      return NULL;
    }

  /* Not sooner: whoever writes the input may be using the same terminal. */
  if (is_standard (path))
    clew_show_busy ();
  return clew_maze_file_open_with_hints (bytes, name, hints, NULL, error);
}

ClewMazeFile *
clew_path_open (const char *path, GError **error)
{
  return clew_path_open_with_hints (path, &(ClewHints){ 0 }, error);
}

const ClewFormat *
clew_path_choose_format (const char *path, const char *id, GError **error)
{
  const ClewFormat *format = clew_format_for_name (path);

  if (format == NULL && clew_path_is_stream (path))
    format = &clew_formats[CLEW_FORMAT_POSTS];
  if (id != NULL ? g_str_equal (id, clew_graph_format.id) : g_str_has_suffix (path, ".graph"))
    return &clew_graph_format;
  for (guint i = 0; i < CLEW_N_FORMATS; i++)
    if (g_strcmp0 (id, clew_formats[i].id) == 0)
      return &clew_formats[i];

  if (id != NULL)
    clew_options_fail (error, _ ("There is no format “%s”. “clew-cli list” names them."), id);
  else if (format == NULL && clew_export_format_for_name (path) != CLEW_N_EXPORT_FORMATS)
    clew_options_fail (
      error, _ ("“%s” is a picture, not a maze file. “clew-cli export” draws those."), path);
  else if (format == NULL)
    clew_options_fail (
      error,
      _ ("“%s” should end in .txt, .map, .png, .csv, .num, .maz or .clew. Or give --format."),
      path);
  return id == NULL ? format : NULL;
}

const ClewFormat *
clew_path_suit_format (const char *path,
                       const char *id,
                       const ClewFormat *format,
                       const ClewMaze *maze)
{
  const gboolean was_named = id != NULL || !clew_path_is_stream (path);

  return was_named || clew_maze_is_plain (maze) ? format : &clew_formats[CLEW_FORMAT_CLEW];
}

gboolean
clew_path_write (const char *path, GBytes *bytes, GString *out, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!is_standard (path))
    return (bytes == NULL || check_not_an_input (path, error)) &&
           clew_io_save (file, bytes, NULL, error);

  if (bytes != NULL)
    g_string_append_len (out, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return bytes != NULL;
}

gboolean
clew_path_save (const char *path,
                const ClewMaze *maze,
                const ClewFormat *format,
                GString *out,
                GError **error)
{
  clew_show_busy ();

  g_autoptr (GBytes) bytes = clew_maze_encode (maze, format, error);

  if (!clew_path_write (path, bytes, out, error))
    return FALSE;

  g_autofree char *losses = clew_format_describe_losses (format, maze);

  if (losses != NULL)
    /* Translators: %s is one or more sentences. */
    clew_say (_ ("This format loses something. %s A .clew file keeps everything."), losses);
  return TRUE;
}
