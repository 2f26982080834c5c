#!/usr/bin/env bash
# Controls a throwaway PostgreSQL cluster on loopback.
set -euo pipefail

usage() {
  echo "Usage: $0 create | url FOLDER | start FOLDER [OPTIONS] | stop FOLDER MODE | remove FOLDER" >&2
  exit 2
}

# Debian keeps the server's programs off PATH.
initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
if [[ ! -x $initdb ]]; then
  echo "PostgreSQL's server is not installed: initdb is neither on PATH nor under /usr/lib/postgresql." >&2
  exit 1
fi
programs=$(dirname "$(realpath "$initdb")")

# PostgreSQL refuses to run as root, and its own user may not be able to enter the current folder.
postgres_program() (
  cd "$cluster"
  if ((EUID == 0)); then
    PATH=$PATH:/usr/sbin:/sbin runuser -u postgres -- "$programs/$1" "${@:2}"
  else
    "$programs/$1" "${@:2}"
  fi
)

# Prints the new cluster's folder.
create() {
  cluster=$(mktemp -d /tmp/pawlight-postgres.XXXXXX)
  trap 'rm -rf "$cluster"' EXIT
  node -p 'crypto.randomUUID()' >"$cluster/password"
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })' >"$cluster/port"
  if ((EUID == 0)); then chown -R postgres "$cluster"; fi

  # English collation, as on most hosted databases, shows up queries that count on SQLite's byte order.
  postgres_program initdb --pgdata=data --username=postgres --pwfile=password --auth=scram-sha-256 \
    --encoding=UTF8 --locale=C --locale-provider=icu --icu-locale=en-US --no-sync >/dev/null
  trap - EXIT
  echo "$cluster"
}

start() {
  local settings
  settings="-p $(<"$cluster/port") -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300"
  if ! postgres_program pg_ctl start --pgdata=data --log=log --options="$settings $1" --wait --silent; then
    cat "$cluster/log" >&2
    exit 1
  fi
}

stop() {
  postgres_program pg_ctl stop --pgdata=data --mode="$1" --silent
}

remove() {
  if [[ -f $cluster/data/postmaster.pid ]]; then stop immediate || true; fi
  rm -rf "$cluster"
}

cluster=${2-}
if [[ ${1-} != create && ! -f $cluster/port ]]; then usage; fi
case $1 in
  create) create ;;
  url) echo "postgres://postgres:$(<"$cluster/password")@127.0.0.1:$(<"$cluster/port")/postgres" ;;
  start) start "${3-}" ;;
  stop) stop "${3-fast}" ;;
  remove) remove ;;
  *) usage ;;
esac
