#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL cluster, and removes the cluster afterwards.
set -euo pipefail

if (($# == 0)); then
  echo "Usage: $0 COMMAND [ARGUMENT...]" >&2
  exit 2
fi

control=$(dirname "$0")/postgres-cluster.sh
cluster=$("$control" create)
trap '"$control" remove "$cluster"' EXIT
trap 'exit 130' INT
trap 'exit 143' TERM

# These tests kill Pawlight but never the machine, so the cluster need not sync.
"$control" start "$cluster" '-c fsync=off'
TEST_DATABASE_URL=$("$control" url "$cluster") "$@"
