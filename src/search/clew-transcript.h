/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search, a visit at a time, as text for people and for other programs. See docs/teaching.md. */

#pragma once

#include "clew-recording.h"

typedef enum
{
  CLEW_TRANSCRIPT_JSON,
  CLEW_TRANSCRIPT_CSV,
  CLEW_TRANSCRIPT_POSTHOC,
} ClewTranscriptFormat;

#define CLEW_POSTHOC_EXTENSION "trace.json"

/* Winds @recording, which must be complete, from start to end. The text is the same in every
 * locale, and is cut short by the optional @cancellable. */
void clew_transcript_write (ClewRecording *recording,
                            ClewTranscriptFormat format,
                            GCancellable *cancellable,
                            GString *out);
