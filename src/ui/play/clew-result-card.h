/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a finished game went, and what to do next. */

#pragma once

#include "play/clew-play.h"

#include <adwaita.h>

#define CLEW_TYPE_RESULT_CARD (clew_result_card_get_type ())
G_DECLARE_FINAL_TYPE (ClewResultCard, clew_result_card, CLEW, RESULT_CARD, AdwBin)

void clew_result_card_show (ClewResultCard *self, ClewPlay *play);
