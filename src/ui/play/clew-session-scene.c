/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-session-scene.h"

#include "common/clew-widgets.h"
#include "home/clew-wardrobe.h"

static ClewScene
scene_of_show (const ClewShow *show)
{
  if (show->replay == NULL)
    return clew_scene_of_maze (clew_show_get_marks (show)->maze, clew_show_get_marks (show));

  const ClewGameView view = {
    .motion = { .tick_fraction = show->position - (guint32) show->position,
                .calm = !clew_motion_is_welcome () },
    .ghost = show->rival != NULL ? show->rival->game : NULL,
    .thread = TRUE,
    .is_replay = TRUE,
  };

  return clew_scene_of_game (show->replay->game, &view);
}

ClewScene
clew_scene_of_session (ClewSession *session, gconstpointer aid_subject)
{
  const ClewPhase phase = clew_session_get_phase (session);
  const ClewMatch *match = clew_session_get_match (session);

  if (clew_session_get_show (session) != NULL)
    return scene_of_show (clew_session_get_show (session));
  if (phase != CLEW_PHASE_PLAYING && phase != CLEW_PHASE_FINALE)
    return (ClewScene){ .maze = NULL };

  const ClewGameView view = {
    .motion = { clew_match_get_tick_fraction (match), clew_session_get_finale (session),
                !clew_motion_is_welcome (), clew_session_is_still (session) },
    .ghost = match->ghost != NULL ? match->ghost->game : NULL,
    .thread = g_settings_get_boolean (clew_session_get_settings (session), "show-thread"),
    .aid = clew_session_shows_aid (session),
    .aid_subject = aid_subject,
  };
  ClewScene scene = clew_scene_of_game (match->game, &view);

  scene.outfit = clew_outfit_load (clew_session_get_settings (session));
  return scene;
}
