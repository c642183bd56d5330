#!/usr/bin/env bash
# Usage: server.sh start|init DIR    a new cluster in DIR/data, with its socket and log in DIR
#        server.sh stop DIR          stops every cluster under DIR
#        server.sh run COMMAND...    runs a command as the user that servers run as
# The server's programs come from PATH.
set -euo pipefail

# PostgreSQL will not run as root.
run() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@"
    else
        "$@"
    fi
}

init() {
    local empty

    mkdir -p "$1"
    chmod 700 "$1"
    [ "$(id -u)" != 0 ] || chown nobody "$1"
    cd "$1"
    # Copying an empty cluster is much quicker than making another.
    empty=../empty-$(initdb --version | cksum | tr -d ' ')
    if [ -d "$empty" ]; then
        cp -a "$empty" data
    else
        run initdb --pgdata data --username postgres --auth trust --encoding UTF8 --no-locale \
            --data-checksums --no-sync >/dev/null
        cp -a data "$empty"
    fi
    cat >>data/postgresql.conf <<EOF
listen_addresses = ''
unix_socket_directories = '$1'
fsync = off
wal_level = logical
shared_buffers = ${SHARED_BUFFERS:-128MB}
EOF
}

start() {
    [ -d "$1/data" ] || init "$1"
    cd "$1"
    run pg_ctl start --pgdata data --log log --silent || { cat log >&2 && exit 1; }
}

stop() {
    cd "$1"
    find . -name postmaster.pid | while read -r pid_file; do
        run pg_ctl stop --pgdata "${pid_file%/*}" --mode "${STOP_MODE:-immediate}" --silent
    done
}

"$@"
