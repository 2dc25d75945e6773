/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lab-setup.h"

#include "clew-error.h"
#include "clew-goal-list.h"
#include "clew-maze-json.h"

#include <glib/gi18n.h>

/* The parser takes memory for each. */
#define MAX_VALUES 500000

const char *const clew_stop_ids[CLEW_N_STOPS] = { "discovery", "visit", "tie", "lowering",
                                                  "difference" };

void
clew_lab_question_assign (ClewLabQuestion *question, const ClewLabQuestion *model)
{
  ClewLabQuestion copy = *model;

  copy.title = g_strdup (model->title);
  copy.text = g_strdup (model->text);
  copy.answer = g_strdup (model->answer);
  for (guint i = 0; i < CLEW_QUESTION_MAX_CHOICES; i++)
    copy.choices[i] = g_strdup (model->choices[i]);
  clew_lab_question_clear (question);
  *question = copy;
}

void
clew_lab_question_clear (ClewLabQuestion *question)
{
  g_free (question->title);
  g_free (question->text);
  g_free (question->answer);
  for (guint i = 0; i < CLEW_QUESTION_MAX_CHOICES; i++)
    g_free (question->choices[i]);
  *question = (ClewLabQuestion){ NULL };
}

gboolean
clew_lab_question_equal (const ClewLabQuestion *a, const ClewLabQuestion *b)
{
  for (guint i = 0; i < CLEW_QUESTION_MAX_CHOICES; i++)
    if (g_strcmp0 (a->choices[i], b->choices[i]) != 0)
      return FALSE;
  return g_strcmp0 (a->title, b->title) == 0 && g_strcmp0 (a->text, b->text) == 0 &&
         g_strcmp0 (a->answer, b->answer) == 0 && a->right_choice == b->right_choice &&
         a->answer_step == b->answer_step && a->your_turn == b->your_turn;
}

gboolean
clew_lab_question_is_empty (const ClewLabQuestion *question)
{
  return clew_lab_question_equal (question, &(ClewLabQuestion){ NULL });
}

ClewLabSetup *
clew_lab_setup_new (ClewMaze *maze, const char *name)
{
  return clew_lab_setup_copy (&(ClewLabSetup){ maze, (char *) name, .selection = CLEW_NO_CELL,
                                               .show_numbers = TRUE, .show_panel = TRUE });
}

ClewLabSetup *
clew_lab_setup_copy (const ClewLabSetup *setup)
{
  ClewLabSetup *copy = g_memdup2 (setup, sizeof *setup);

  copy->maze = clew_maze_ref (setup->maze);
  copy->name = g_strdup (setup->name);
  copy->question = (ClewLabQuestion){ NULL };
  clew_lab_question_assign (&copy->question, &setup->question);
  return copy;
}

void
clew_lab_setup_free (ClewLabSetup *setup)
{
  clew_maze_unref (setup->maze);
  g_free (setup->name);
  clew_lab_question_clear (&setup->question);
  g_free (setup);
}

gboolean
clew_lab_setup_equal (const ClewLabSetup *a, const ClewLabSetup *b)
{
  if (a->n_panes != b->n_panes || a->diagonal != b->diagonal || g_strcmp0 (a->name, b->name) != 0 ||
      a->focus != b->focus || a->show_numbers != b->show_numbers || a->show_heat != b->show_heat ||
      a->show_panel != b->show_panel || !clew_lab_question_equal (&a->question, &b->question) ||
      memcmp (a->breakpoints, b->breakpoints, sizeof a->breakpoints) != 0)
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

static void
write_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
}

static void
write_question (const ClewLabQuestion *question, JsonObject *document)
{
  write_text (document, "title", question->title);
  write_text (document, "question", question->text);
  write_text (document, "answer", question->answer);
  if (question->choices[0] != NULL)
    {
      JsonArray *choices = clew_json_add_array (document, "choices");

      for (guint i = 0; i < CLEW_QUESTION_MAX_CHOICES && question->choices[i] != NULL; i++)
        json_array_add_string_element (choices, question->choices[i]);
    }
  if (question->right_choice > 0)
    json_object_set_int_member (document, "right_choice", question->right_choice - 1);
  if (question->answer_step > 0)
    json_object_set_int_member (document, "answer_step", question->answer_step);
  if (question->your_turn)
    json_object_set_boolean_member (document, "your_turn", TRUE);
}

static void
write_view (const ClewLabSetup *setup, JsonObject *document)
{
  JsonObject *show = clew_json_add_object (document, "show");
  JsonObject *breakpoints = clew_json_add_object (document, "breakpoints");

  json_object_set_boolean_member (show, "numbers", setup->show_numbers);
  json_object_set_boolean_member (show, "heat", setup->show_heat);
  json_object_set_boolean_member (show, "side_panel", setup->show_panel);
  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    if (setup->breakpoints[stop].is_set && clew_stop_is_at_cell (stop))
      json_object_set_member (breakpoints, clew_stop_ids[stop],
                              clew_cell_to_json (setup->maze, setup->breakpoints[stop].cell));
    else if (setup->breakpoints[stop].is_set)
      json_object_set_boolean_member (breakpoints, clew_stop_ids[stop], TRUE);

  json_object_set_int_member (document, "focus", setup->focus);
  json_object_set_int_member (document, "step", setup->step);
  if (setup->selection != CLEW_NO_CELL)
    json_object_set_member (document, "selection",
                            clew_cell_to_json (setup->maze, setup->selection));
}

void
clew_lab_setup_write_json (const ClewLabSetup *setup, JsonObject *document)
{
  clew_json_set_version (document, clew_maze_get_json_version (setup->maze));
  write_text (document, "name", setup->name);
  write_question (&setup->question, document);
  json_object_set_boolean_member (document, "diagonal", setup->diagonal);

  JsonArray *panes = clew_json_add_array (document, "panes");

  for (guint i = 0; i < setup->n_panes; i++)
    json_array_add_object_element (panes, write_pane (&setup->panes[i]));
  write_view (setup, document);
  clew_maze_write_json (setup->maze, clew_json_add_object (document, "maze"));
}

GBytes *
clew_lab_setup_print (const ClewLabSetup *setup)
{
  g_autoptr (JsonObject) document =
    clew_json_new_document (CLEW_LAB_SETUP_FORMAT, CLEW_LAB_SETUP_VERSION);

  clew_lab_setup_write_json (setup, document);
  return clew_json_print (document);
}

static gboolean
read_flag (ClewFields fields, const char *key, gboolean fallback)
{
  return clew_fields_has (fields, key) ? clew_fields_boolean (fields, key) : fallback;
}

static guint
read_count (ClewFields fields, const char *key, gint64 max)
{
  return clew_fields_has (fields, key) ? clew_fields_int (fields, key, 0, max) : 0;
}

static char *
keep_text (ClewFields fields, const char *key, const char *text)
{
  if (text != NULL && clew_fields_ok (fields) &&
      g_utf8_strlen (text, -1) > CLEW_QUESTION_MAX_CHARACTERS)
    g_set_error (fields.error, CLEW_ERROR, CLEW_ERROR_LIMIT,
                 _ ("“%s” is longer than the limit of %'d characters."), key,
                 CLEW_QUESTION_MAX_CHARACTERS);
  return text != NULL && text[0] != '\0' ? g_strdup (text) : NULL;
}

static char *
read_text (ClewFields fields, const char *key)
{
  return keep_text (fields, key, clew_fields_optional_string (fields, key));
}

static void
read_question (ClewFields fields, ClewLabQuestion *question)
{
  const guint n_choices =
    clew_fields_has (fields, "choices") ? clew_fields_length (fields, "choices") : 0;

  question->title = read_text (fields, "title");
  question->text = read_text (fields, "question");
  question->answer = read_text (fields, "answer");
  clew_fields_check (fields, "choices", n_choices <= CLEW_QUESTION_MAX_CHOICES);
  for (guint i = 0; clew_fields_ok (fields) && i < n_choices; i++)
    {
      JsonNode *node = clew_fields_element (fields, "choices", i);

      if (json_node_get_value_type (node) == G_TYPE_STRING)
        question->choices[i] = keep_text (fields, "choices", json_node_get_string (node));
      clew_fields_check (fields, "choices", question->choices[i] != NULL);
    }
  if (clew_fields_has (fields, "right_choice"))
    question->right_choice = 1 + read_count (fields, "right_choice", (gint64) n_choices - 1);
  question->answer_step = read_count (fields, "answer_step", G_MAXINT);
  question->your_turn = read_flag (fields, "your_turn", FALSE);
}

static void
read_breakpoints (ClewFields fields, ClewLabSetup *setup)
{
  for (ClewStop stop = 0; stop < CLEW_N_STOPS; stop++)
    if (!clew_stop_is_at_cell (stop))
      setup->breakpoints[stop].is_set = read_flag (fields, clew_stop_ids[stop], FALSE);
    else if (clew_fields_has (fields, clew_stop_ids[stop]))
      setup->breakpoints[stop] =
        (ClewBreakpoint){ TRUE, clew_fields_cell (fields, clew_stop_ids[stop], setup->maze) };
}

static void
read_view (ClewFields fields, ClewLabSetup *setup)
{
  setup->focus = read_count (fields, "focus", MAX (setup->n_panes, 1) - 1);
  setup->step = read_count (fields, "step", G_MAXINT);
  if (clew_fields_has (fields, "selection"))
    setup->selection = clew_fields_cell (fields, "selection", setup->maze);
  if (clew_fields_has (fields, "breakpoints"))
    read_breakpoints (clew_fields_object (fields, "breakpoints"), setup);
  if (!clew_fields_has (fields, "show"))
    return;

  const ClewFields show = clew_fields_object (fields, "show");

  setup->show_numbers = read_flag (show, "numbers", setup->show_numbers);
  setup->show_heat = read_flag (show, "heat", setup->show_heat);
  setup->show_panel = read_flag (show, "side_panel", setup->show_panel);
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

  setup->diagonal = read_flag (fields, "diagonal", FALSE);
  setup->n_panes = clew_fields_length (fields, "panes");
  clew_fields_check (fields, "panes", setup->n_panes <= CLEW_LAB_SETUP_MAX_PANES);
  for (guint i = 0; clew_fields_ok (fields) && i < setup->n_panes; i++)
    setup->panes[i] = read_pane (
      clew_fields_from_node (clew_fields_element (fields, "panes", i), "panes", fields.error));
  read_view (fields, setup);
  read_question (fields, &setup->question);
  return clew_fields_ok (fields) ? g_steal_pointer (&setup) : NULL;
}

ClewLabSetup *
clew_lab_setup_parse (GBytes *bytes, GError **error)
{
  if (clew_goal_list_find (bytes).n_other_values > MAX_VALUES)
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT,
                   _ ("The set-up has more than the limit of %d values."), MAX_VALUES);
      return NULL;
    }

  GError *fault = NULL;
  g_autoptr (JsonObject) document =
    clew_json_parse (bytes, CLEW_LAB_SETUP_FORMAT, CLEW_LAB_SETUP_VERSION, &fault);
  ClewLabSetup *setup =
    document != NULL ? clew_lab_setup_read_json ((ClewFields){ document, &fault }) : NULL;

  if (fault != NULL)
    g_propagate_error (error, fault);
  return setup;
}

gboolean
clew_lab_setup_recognize (GBytes *bytes)
{
  g_autoptr (GRegex) regex =
    g_regex_new ("\"format\"\\s*:\\s*\"" CLEW_LAB_SETUP_FORMAT "\"", G_REGEX_RAW, 0, NULL);
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  return size > 0 && g_regex_match_full (regex, text, (gssize) size, 0, 0, NULL, NULL);
}
