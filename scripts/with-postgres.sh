#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL cluster, and removes the cluster afterwards.
set -euo pipefail

if (($# == 0)); then
  echo "Usage: $0 COMMAND [ARGUMENT...]" >&2
  exit 2
fi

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

remove_cluster() {
  if [[ -f $cluster/data/postmaster.pid ]]; then
    postgres_program pg_ctl stop --pgdata=data --mode=immediate --silent || true
  fi
  rm -rf "$cluster"
}

cluster=$(mktemp -d /tmp/pawlight-postgres.XXXXXX)
trap remove_cluster EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
echo "$password" >"$cluster/password"
if ((EUID == 0)); then chown -R postgres "$cluster"; fi

# English collation, as on most hosted databases, shows up queries that count on SQLite's byte order.
postgres_program initdb --pgdata=data --username=postgres --pwfile=password --auth=scram-sha-256 \
  --encoding=UTF8 --locale=C --locale-provider=icu --icu-locale=en-US --no-sync >/dev/null

# Tests kill Pawlight but never the machine, so the cluster need not sync.
settings="-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300 -c fsync=off"
if ! postgres_program pg_ctl start --pgdata=data --log=log --options="$settings" --wait --silent; then
  cat "$cluster/log" >&2
  exit 1
fi

TEST_DATABASE_URL="postgres://postgres:$password@127.0.0.1:$port/postgres" "$@"
