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

# Installs whichever of ffmpeg, PostgreSQL and SeaweedFS is missing.
install_services() {
  local packages=()
  command -v ffmpeg >/dev/null || packages+=(ffmpeg)
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || packages+=(postgresql)
  if ((${#packages[@]} > 0)); then
    quietly as_root apt-get update
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${packages[@]}"
  fi

  command -v "${WEED_PATH:-weed}" >/dev/null && return
  local seaweed=${XDG_CACHE_HOME:-$HOME/.cache}/pawlight/seaweedfs
  export WEED_PATH=$seaweed/bin/weed
  [[ -x $WEED_PATH ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "The S3 tests need SeaweedFS. Put weed on PATH, set WEED_PATH, or install micromamba to fetch it." >&2
    exit 1
  fi
  quietly micromamba create -y -p "$seaweed" -c conda-forge seaweedfs
}

on_postgres_and_s3() {
  scripts/with-postgres.sh scripts/with-s3.js "$@"
}

export CI=true
