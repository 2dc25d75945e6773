/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Salted Argon2id verifiers, as PHC strings. Hashing takes a while: these calls are for workers. */

#pragma once

#include <glib.h>

char *clew_verifier_new (const char *secret, GError **error);

/* A wrong @secret is CLEW_ERROR_WRONG_SECRET, and a damaged @verifier is CLEW_ERROR_INVALID. */
gboolean clew_verifier_check (const char *verifier, const char *secret, GError **error);

/* 100 random bits, as five groups of four symbols. */
char *clew_recovery_code_new (void);

/* The form of a code that is hashed, however it was typed. */
char *clew_recovery_code_normalize (const char *typed);
