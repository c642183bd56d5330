#!/usr/bin/env bash
# Usage: test-server.sh [PYTEST_OPTION...]
# Runs the tests that need a server, under with-server.sh.
set -euo pipefail

results=$(dirname "$PGHOST")/regress
make --silent installcheck PG_CONFIG="$PG_CONFIG" EXTRA_REGRESS_OPTS="--outputdir=$results" ||
    { cat "$results/regression.diffs" && exit 1; }

# Each worker's output is kept together, without the dots.
work() {
    local output status=0

    output=$("$PYTHON" -m pytest --quiet -p no:cacheprovider -o console_output_style=classic \
        "$@" test/server 2>&1) || status=1
    grep -vx '[.s]*' <<<"$output"
    return $status
}
export -f work

# Many tests wait for a lock or a timeout, so there is one worker more than there are cores.
lots=$(mktemp -d "$(dirname "$PGHOST")/lots.XXXXXX")
seq 0 "$(nproc)" | xargs --max-procs 0 -I '{}' bash -c 'work "$@"' worker --share="$lots" "$@"
