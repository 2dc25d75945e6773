# Sourced by the other scripts: makes sure that what they need is installed.

build_packages=(
  gcc libc6-dev meson ninja-build pkgconf gettext libglib2.0-bin desktop-file-utils
  libgtk-4-dev libadwaita-1-dev libjson-glib-dev libsecret-1-dev libgcrypt20-dev
  adwaita-icon-theme librsvg2-common dconf-gsettings-backend shared-mime-info python3
  libgtk-4-media-gstreamer gstreamer1.0-plugins-base gstreamer1.0-plugins-good
)
test_packages=(
  xvfb xauth openbox dbus xdotool x11-xkb-utils at-spi2-core python3-pyatspi
  gnome-keyring gcr libsecret-tools fonts-dejavu-core appstream poppler-utils librsvg2-bin
  locales fonts-cantarell imagemagick weston pulseaudio pulseaudio-utils
)
lint_packages=(git clang-format clang-tidy)

# Elsewhere than on Debian and its kin, packages have other names and another installer.
name_packages() {
  command -v meson >/dev/null &&
    pkg-config --exists gtk4 libadwaita-1 json-glib-1.0 libsecret-1 2>/dev/null &&
    { [[ " $* " != *" xvfb "* ]] || command -v Xvfb >/dev/null; } && return
  echo "Install your distribution's equivalents of these Debian packages, then try again:" >&2
  echo "  $*" >&2
  exit 1
}

need_packages() {
  local package answer missing=() as_root=()

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    name_packages "$@"
    return
  fi

  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "These packages are missing: ${missing[*]}" >&2
  if [[ -t 0 ]]; then
    read -r -p "Install them now? [Y/n] " answer
    [[ $answer == "" || $answer == [Yy]* ]] || exit 1
  fi
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
