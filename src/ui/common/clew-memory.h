/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Soon gives freed memory back to the system. For moments when a pause would not be noticed. */
void clew_trim_memory (void);
