/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-random.h"

guint64
clew_random_next (ClewRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

guint32
clew_random_below (ClewRandom *random, guint32 limit)
{
  /* With 64 bits to draw from, the remainder favours no value by more than one part in 2^32. */
  return clew_random_next (random) % limit;
}

gboolean
clew_random_chance (ClewRandom *random, guint percent)
{
  return clew_random_below (random, 100) < percent;
}
