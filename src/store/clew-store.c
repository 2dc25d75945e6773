/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-store.h"

struct _ClewStore
{
  GObject parent_instance;
  ClewDisk *disk;
  ClewProfile *player;
};

G_DEFINE_FINAL_TYPE (ClewStore, clew_store, G_TYPE_OBJECT)

static void
clew_store_finalize (GObject *object)
{
  ClewStore *self = CLEW_STORE (object);

  g_object_unref (self->player);
  g_object_unref (self->disk);
  G_OBJECT_CLASS (clew_store_parent_class)->finalize (object);
}

static void
clew_store_class_init (ClewStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_store_finalize;
}

static void
clew_store_init (ClewStore *self)
{
  self->disk = clew_disk_new ();
}

ClewStore *
clew_store_new (const char *folder)
{
  ClewStore *self = g_object_new (CLEW_TYPE_STORE, NULL);
  g_autofree char *guest = g_build_filename (folder, "profiles", CLEW_GUEST_ID, NULL);

  self->player = clew_profile_new (self->disk, guest);
  return self;
}

ClewDisk *
clew_store_get_disk (ClewStore *self)
{
  return self->disk;
}

ClewProfile *
clew_store_get_player (ClewStore *self)
{
  return self->player;
}
