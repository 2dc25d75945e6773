/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-profile.h"

#include "clew-settings.h"

struct _ClewProfile
{
  GObject parent_instance;
  GSettings *settings;
  ClewShelf *shelf;
};

G_DEFINE_FINAL_TYPE (ClewProfile, clew_profile, G_TYPE_OBJECT)

static void
clew_profile_finalize (GObject *object)
{
  ClewProfile *self = CLEW_PROFILE (object);

  g_object_unref (self->settings);
  g_object_unref (self->shelf);
  G_OBJECT_CLASS (clew_profile_parent_class)->finalize (object);
}

static void
clew_profile_class_init (ClewProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_profile_finalize;
}

static void
clew_profile_init (ClewProfile *self)
{
}

ClewProfile *
clew_profile_new (ClewDisk *disk, const char *folder)
{
  ClewProfile *self = g_object_new (CLEW_TYPE_PROFILE, NULL);
  g_autofree char *id = g_path_get_basename (folder);
  g_autofree char *saves = g_build_filename (folder, "saves", NULL);

  self->settings = clew_settings_new_for_profile (id);
  self->shelf = clew_shelf_new (disk, saves);
  return self;
}

GSettings *
clew_profile_get_settings (ClewProfile *self)
{
  return self->settings;
}

ClewShelf *
clew_profile_get_shelf (ClewProfile *self)
{
  return self->shelf;
}
