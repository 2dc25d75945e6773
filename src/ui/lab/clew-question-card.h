/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A lesson's question or a lecturer's, with its predictions and then its answer. It works through
 * the "lab" actions, and hides while there is no question. */

#pragma once

#include "clew-lab.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_QUESTION_CARD (clew_question_card_get_type ())
G_DECLARE_FINAL_TYPE (ClewQuestionCard, clew_question_card, CLEW, QUESTION_CARD, GtkBox)

void clew_question_card_update (ClewQuestionCard *self, const ClewLab *lab);

/* Gives the keyboard to the first prediction. */
void clew_question_card_ask (ClewQuestionCard *self);
