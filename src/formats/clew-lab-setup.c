/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lab-setup.h"

#include "clew-maze-json.h"

ClewLabSetup *
clew_lab_setup_new (ClewMaze *maze, const char *name)
{
  return clew_lab_setup_copy (&(ClewLabSetup){ maze, (char *) name });
}

ClewLabSetup *
clew_lab_setup_copy (const ClewLabSetup *setup)
{
  ClewLabSetup *copy = g_memdup2 (setup, sizeof *setup);

  copy->maze = clew_maze_ref (setup->maze);
  copy->name = g_strdup (setup->name);
  return copy;
}

void
clew_lab_setup_free (ClewLabSetup *setup)
{
  clew_maze_unref (setup->maze);
  g_free (setup->name);
  g_free (setup);
}

gboolean
clew_lab_setup_equal (const ClewLabSetup *a, const ClewLabSetup *b)
{
  if (a->n_panes != b->n_panes || a->diagonal != b->diagonal || g_strcmp0 (a->name, b->name) != 0)
    return FALSE;

  for (guint i = 0; i < a->n_panes; i++)
    if (a->panes[i].solver != b->panes[i].solver ||
        a->panes[i].heuristic != b->panes[i].heuristic || a->panes[i].weight != b->panes[i].weight)
      return FALSE;
  return clew_maze_equal (a->maze, b->maze);
}

static JsonObject *
write_pane (const ClewPaneSetup *pane)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "solver", pane->solver);
  if (pane->heuristic != NULL)
    json_object_set_string_member (object, "heuristic", pane->heuristic);
  if (pane->weight != 0)
    json_object_set_double_member (object, "weight", pane->weight);
  return object;
}

void
clew_lab_setup_write_json (const ClewLabSetup *setup, JsonObject *document)
{
  if (setup->name != NULL)
    json_object_set_string_member (document, "name", setup->name);
  json_object_set_boolean_member (document, "diagonal", setup->diagonal);

  JsonArray *panes = clew_json_add_array (document, "panes");

  for (guint i = 0; i < setup->n_panes; i++)
    json_array_add_object_element (panes, write_pane (&setup->panes[i]));
  clew_maze_write_json (setup->maze, clew_json_add_object (document, "maze"));
}

static ClewPaneSetup
read_pane (ClewFields fields)
{
  ClewPaneSetup pane = { g_intern_string (clew_fields_string (fields, "solver")) };

  pane.heuristic = g_intern_string (clew_fields_optional_string (fields, "heuristic"));
  if (clew_fields_has (fields, "weight"))
    {
      pane.weight = clew_fields_number (fields, "weight");
      clew_fields_check (fields, "weight", pane.weight > 0);
    }
  return pane;
}

ClewLabSetup *
clew_lab_setup_read_json (ClewFields fields)
{
  g_autoptr (ClewMaze) maze = clew_maze_read_json (clew_fields_object (fields, "maze"));

  if (maze == NULL || !clew_fields_check (fields, "goals", maze->goals->len > 0))
    return NULL;

  g_autoptr (ClewLabSetup) setup =
    clew_lab_setup_new (maze, clew_fields_optional_string (fields, "name"));

  setup->diagonal =
    clew_fields_has (fields, "diagonal") && clew_fields_boolean (fields, "diagonal");
  setup->n_panes = clew_fields_length (fields, "panes");
  clew_fields_check (fields, "panes", setup->n_panes <= CLEW_LAB_SETUP_MAX_PANES);
  for (guint i = 0; clew_fields_ok (fields) && i < setup->n_panes; i++)
    setup->panes[i] = read_pane (
      clew_fields_from_node (clew_fields_element (fields, "panes", i), "panes", fields.error));
  return clew_fields_ok (fields) ? g_steal_pointer (&setup) : NULL;
}
