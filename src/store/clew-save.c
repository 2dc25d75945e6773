/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-save.h"

#include "clew-game-json.h"
#include "clew-maze-json.h"

struct _ClewSave
{
  GObject parent_instance;
  char *id;
  char *name;
  gint64 time;
  gint64 order;
  ClewSummary summary;
  ClewGame *game;
  char *run_id; /* in a stand-in, for the summary to borrow */
};

G_DEFINE_FINAL_TYPE (ClewSave, clew_save, G_TYPE_OBJECT)

static gpointer
read_save (ClewFields fields, const ClewReading *reading)
{
  const char *name = clew_fields_optional_string (fields, "name");
  const gint64 time = clew_fields_time (fields, "saved");
  const gint64 order =
    clew_fields_has (fields, "order") ? clew_fields_int (fields, "order", 1, G_MAXINT64) : 0;
  g_autoptr (ClewGame) game = clew_game_read_json (clew_fields_object (fields, "game"));
  g_autofree char *id = g_path_get_basename (reading->path);
  char *extension = g_strrstr (id, ".json");

  if (extension != NULL)
    *extension = '\0';
  if (game == NULL)
    return NULL;

  ClewSave *save = clew_save_new (id, name, time, game);

  save->order = order;
  return save;
}

static void
write_save (gpointer value, JsonObject *document)
{
  const ClewSave *self = value;

  clew_json_set_version (document, clew_maze_get_json_version (self->game->maze));
  json_object_set_string_member (document, "name", self->name);
  clew_json_set_time (document, "saved", self->time);
  if (self->order > 0)
    json_object_set_int_member (document, "order", self->order);
  clew_game_write_json (self->game, clew_json_add_object (document, "game"));
}

const ClewFileFormat clew_save_format = { "clew-save", CLEW_MAZE_JSON_VERSION, read_save,
                                          write_save, g_object_unref };
const ClewFileFormat clew_replay_format = { "clew-replay", CLEW_MAZE_JSON_VERSION, read_save,
                                            write_save, g_object_unref };

static void
clew_save_finalize (GObject *object)
{
  ClewSave *self = CLEW_SAVE (object);

  g_free (self->id);
  g_free (self->name);
  g_free (self->run_id);
  g_clear_pointer (&self->game, clew_game_free);
  G_OBJECT_CLASS (clew_save_parent_class)->finalize (object);
}

static void
clew_save_class_init (ClewSaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_save_finalize;
}

static void
clew_save_init (ClewSave *self)
{
}

static ClewSave *
new_empty (const char *id, const char *name, gint64 time)
{
  ClewSave *self = g_object_new (CLEW_TYPE_SAVE, NULL);

  self->id = g_strdup (id);
  self->name = g_strdup (name);
  self->time = time;
  return self;
}

ClewSave *
clew_save_new (const char *id, const char *name, gint64 time, const ClewGame *game)
{
  ClewSave *self = new_empty (id, name, time);

  self->game = clew_game_copy (game);
  self->summary = clew_summary_of (self->game);
  return self;
}

ClewSave *
clew_save_new_stand_in (const char *id, const char *name, gint64 time, const ClewSummary *summary)
{
  ClewSave *self = new_empty (id, name, time);

  self->run_id = g_strdup (summary->run_id);
  self->summary = *summary;
  self->summary.run_id = self->run_id;
  return self;
}

const char *
clew_save_get_id (ClewSave *self)
{
  return self->id;
}

const char *
clew_save_get_name (ClewSave *self)
{
  return self->name;
}

gint64
clew_save_get_time (ClewSave *self)
{
  return self->time;
}

const ClewSummary *
clew_save_get_summary (ClewSave *self)
{
  return &self->summary;
}

const ClewGame *
clew_save_get_game (ClewSave *self)
{
  return self->game;
}

gint64
clew_save_get_order (ClewSave *self)
{
  return self->order;
}

void
clew_save_set_order (ClewSave *self, gint64 order)
{
  g_return_if_fail (self->order == 0);

  self->order = order;
}
