#!/usr/bin/env bash
# Usage: test-server.sh [PYTEST_OPTION...]
# Runs the tests that need a server, under with-server.sh.
set -euo pipefail

results=$(dirname "$PGHOST")/regress
make --silent installcheck PG_CONFIG="$PG_CONFIG" EXTRA_REGRESS_OPTS="--outputdir=$results" ||
    { cat "$results/regression.diffs" && exit 1; }

# Many tests wait for a lock or a timeout, and the spare worker uses that time.
"$PYTHON" -m pytest --quiet -p no:cacheprovider --numprocesses $(($(nproc) + 1)) --dist loadgroup \
    "$@" test/server
