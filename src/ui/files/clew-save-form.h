/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks in which format to save a maze, and says what each would lose. */

#pragma once

#include "files/clew-files.h"

void clew_save_form_present (ClewFiles *files, const ClewMaze *maze);
