/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-verifier.h"

#include "clew-error.h"

#include <gcrypt.h>
#include <glib/gi18n.h>

/* OWASP's minimum is 19 MiB and two passes. Each verifier records its own cost. */
#define MEMORY_KIB 65536
#define PASSES 3
#define SALT_BYTES 16
#define TAG_BYTES 32

/* The bounds on the digits keep a damaged verifier from taking minutes or gigabytes. */
#define VERIFIER_PATTERN                                                                           \
  "^\\$argon2id\\$v=19\\$m=([1-9]\\d{1,5}),t=([1-9]),p=1\\$([A-Za-z0-9+/]{11,86})\\$([A-Za-z0-9+/]{43})$"

#define RECOVERY_SYMBOLS 20

static gpointer
start_library (gpointer unused)
{
  gcry_check_version (NULL);
  gcry_control (GCRYCTL_INITIALIZATION_FINISHED, 0);
  return NULL;
}

static void
need_library (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, start_library, NULL);
}

static char *
encode (const guint8 *bytes, gsize length)
{
  char *text = g_base64_encode (bytes, length);

  text[strcspn (text, "=")] = '\0';
  return text;
}

static char *
derive (const char *secret,
        gulong memory_kib,
        gulong passes,
        const guint8 *salt,
        gsize salt_length,
        GError **error)
{
  const unsigned long parameters[] = { TAG_BYTES, passes, memory_kib, 1 };
  /* The same password must work from a keyboard that composes accents differently. */
  g_autofree char *normal = g_utf8_normalize (secret, -1, G_NORMALIZE_NFKC);
  guint8 tag[TAG_BYTES];
  gcry_kdf_hd_t hash;
  gcry_error_t status =
    gcry_kdf_open (&hash, GCRY_KDF_ARGON2, GCRY_KDF_ARGON2ID, parameters, G_N_ELEMENTS (parameters),
                   normal, strlen (normal), salt, salt_length, NULL, 0, NULL, 0);

  if (status == 0)
    {
      status = gcry_kdf_compute (hash, NULL);
      if (status == 0)
        status = gcry_kdf_final (hash, sizeof tag, tag);
      gcry_kdf_close (hash);
    }
  explicit_bzero (normal, strlen (normal));

  if (status != 0)
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                   _ ("The password could not be hashed: %s"), gcry_strerror (status));
      return NULL;
    }
  return encode (tag, sizeof tag);
}

char *
clew_verifier_new (const char *secret, GError **error)
{
  guint8 salt[SALT_BYTES];

  need_library ();
  gcry_randomize (salt, sizeof salt, GCRY_STRONG_RANDOM);

  g_autofree char *salt_text = encode (salt, sizeof salt);
  g_autofree char *tag = derive (secret, MEMORY_KIB, PASSES, salt, sizeof salt, error);

  return tag != NULL ? g_strdup_printf ("$argon2id$v=19$m=%d,t=%d,p=1$%s$%s", MEMORY_KIB, PASSES,
                                        salt_text, tag)
                     : NULL;
}

static gboolean
equal_in_constant_time (const char *a, const char *b, gsize length)
{
  guint difference = 0;

  for (gsize i = 0; i < length; i++)
    difference |= a[i] ^ b[i];
  return difference == 0;
}

gboolean
clew_verifier_check (const char *verifier, const char *secret, GError **error)
{
  enum
  {
    MEMORY = 1,
    N_PASSES,
    SALT,
    TAG,
    N_PARTS = TAG + 2
  };
  g_auto (GStrv) parts = g_regex_split_simple (VERIFIER_PATTERN, verifier, G_REGEX_RAW, 0);

  if (g_strv_length (parts) != N_PARTS)
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("What is stored to check this against is damaged."));
      return FALSE;
    }

  if (*secret != '\0')
    {
      g_autofree char *padded =
        g_strdup_printf ("%s%.*s", parts[SALT], (int) (-strlen (parts[SALT]) % 4), "===");
      gsize salt_length;
      const guint8 *salt = g_base64_decode_inplace (padded, &salt_length);

      need_library ();

      g_autofree char *tag =
        derive (secret, g_ascii_strtoull (parts[MEMORY], NULL, 10),
                g_ascii_strtoull (parts[N_PASSES], NULL, 10), salt, salt_length, error);

      if (tag == NULL || equal_in_constant_time (tag, parts[TAG], strlen (tag)))
        return tag != NULL;
    }

  g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_WRONG_SECRET,
                       _ ("That is not right. Try again."));
  return FALSE;
}

char *
clew_recovery_code_new (void)
{
  /* None of 0, 1, I and O, which are mistaken for one another when copied by hand. */
  static const char symbols[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
  guint8 random[RECOVERY_SYMBOLS];
  GString *code = g_string_new (NULL);

  need_library ();
  gcry_randomize (random, sizeof random, GCRY_STRONG_RANDOM);
  for (guint i = 0; i < RECOVERY_SYMBOLS; i++)
    g_string_append_printf (code, "%s%c", i > 0 && i % 4 == 0 ? "-" : "",
                            symbols[random[i] % strlen (symbols)]);
  return g_string_free (code, FALSE);
}

char *
clew_recovery_code_normalize (const char *typed)
{
  GString *code = g_string_new (NULL);

  for (; *typed != '\0'; typed++)
    if (g_ascii_isalnum (*typed))
      g_string_append_c (code, g_ascii_toupper (*typed));
  return g_string_free (code, FALSE);
}
