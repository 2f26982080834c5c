# Sourced by `run` and `run-all`, from the root of the checkout.

timings=()
trap 'printf "%s\n" "" "${timings[@]}"; printf "%5d s  In all\n" "$SECONDS"' EXIT

# stage NAME COMMAND...: runs the command, and keeps its time for the summary at the end.
stage() {
  local name=$1 began=$SECONDS
  shift
  echo "== $name"
  "$@"
  timings+=("$(printf '%5d s  %s' $((SECONDS - began)) "$name")")
}

# Prints the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" >&2 && return 1; }
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs whichever of ffmpeg, PostgreSQL, WebKit, Firefox, geckodriver and SeaweedFS is missing.
install_services() {
  local packages=()
  command -v ffmpeg >/dev/null || packages+=(ffmpeg)
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || packages+=(postgresql)
  command -v WebKitWebDriver >/dev/null || packages+=(webkit2gtk-driver)
  command -v xvfb-run >/dev/null && command -v xauth >/dev/null || packages+=(xvfb xauth)
  command -v firefox >/dev/null || packages+=(firefox-esr)
  if ((${#packages[@]} > 0)); then
    quietly as_root apt-get update
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${packages[@]}"
  fi

  WEBKIT_DRIVER_PATH=$(command -v WebKitWebDriver)
  WEED_PATH=$(find_or_install "${WEED_PATH:-weed}" seaweedfs)
  GECKODRIVER_PATH=$(find_or_install "${GECKODRIVER_PATH:-geckodriver}" geckodriver)
  export WEBKIT_DRIVER_PATH WEED_PATH GECKODRIVER_PATH
}

# find_or_install PROGRAM PACKAGE: prints the program's path, after installing conda-forge's package if it is missing.
find_or_install() {
  command -v "$1" || install_from_conda_forge "$1" "$2"
}

# install_from_conda_forge PROGRAM PACKAGE: prints the program's path. PACKAGE may name a version, as in nodejs=24.
install_from_conda_forge() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/pawlight/${2/=/-}
  if [[ ! -x $prefix/bin/${1##*/} ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "The tests need $2. Put $1 on PATH, or install micromamba to fetch it." >&2
      return 1
    fi
    quietly micromamba create -y -p "$prefix" -c conda-forge "$2" || return
  fi
  echo "$prefix/bin/${1##*/}"
}

# on_node LINE COMMAND...: runs the command with that line of Node first on PATH, and builds addons against its headers.
on_node() {
  local line=$1 node
  shift
  if [[ $(node --version) == "v$line".* ]]; then
    "$@"
  else
    node=$(install_from_conda_forge node "nodejs=$line") || return
    PATH=${node%/*}:$PATH npm_config_nodedir=${node%/bin/node} "$@"
  fi
}

on_postgres_and_s3() {
  scripts/with-postgres.sh scripts/with-s3.js "$@"
}

if [[ -d ../shared/odd-files ]]; then
  ODD_FILES=$(realpath ../shared/odd-files)
  export ODD_FILES
fi

export CI=true
