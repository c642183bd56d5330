#!/usr/bin/env bash
# Usage: need.sh PACKAGE...
# Installs with apt whichever of these Debian packages is missing. "postgresql" stands for
# the server that PG_CONFIG names, its headers and a compiler.
set -euo pipefail

pg_config=${PG_CONFIG:-pg_config}
missing=()

# One at a time: apt refuses a second caller, and a half-installed package can look present.
exec 9<"$0"
! command -v flock >/dev/null || flock 9

# Looks for the thing itself, not the package, so that other systems work too.
is_present() {
    case $1 in
    python3-*) "${PYTHON:-/usr/bin/python3}" -c "import ${1#python3-}" ;;
    postgresql-plpython3) test -e "$("$pg_config" --pkglibdir)/plpython3.so" ;;
    libclang-rt-dev) compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.fuzzer*" ;;
    libc6-dev) cc -E -include stdio.h - </dev/null ;;
    libc6-dev-arm64-cross) test -e /usr/aarch64-linux-gnu/include/stdio.h ;;
    gcc-aarch64-linux-gnu) command -v aarch64-linux-gnu-gcc ;;
    qemu-user) command -v qemu-aarch64 ;;
    postgresql-server-dev-all) command -v pg_buildext && test -e /usr/share/postgresql-common/pgxs_debian_control.mk ;;
    dpkg-dev) command -v dpkg-shlibdeps ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

major=$("$pg_config" --version 2>/dev/null | grep -oE '[0-9]+' | head -n 1) || major=

need_postgresql() {
    is_present gcc || missing+=(gcc)
    is_present libc6-dev || missing+=(libc6-dev)
    if [ -z "$major" ]; then
        missing+=(postgresql postgresql-server-dev-all)
        return
    fi
    [ -x "$("$pg_config" --bindir)/postgres" ] || missing+=("postgresql-$major")
    [ -e "$("$pg_config" --includedir-server)/postgres.h" ] ||
        missing+=("postgresql-server-dev-$major")
}

for package; do
    case $package in
    postgresql) need_postgresql ;;
    postgresql-plpython3) is_present "$package" || missing+=("$package${major:+-$major}") ;;
    *) is_present "$package" || missing+=("$package") ;;
    esac
done
[ ${#missing[@]} -gt 0 ] || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
if ! command -v apt-get >/dev/null || ! "${as_root[@]}" true 2>/dev/null; then
    echo "Please install these packages (Debian names) and try again: ${missing[*]}" >&2
    exit 1
fi
echo "Installing with apt: ${missing[*]}"
"${as_root[@]}" apt-get update -qq
# A service that a package starts must not inherit the lock.
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null 9<&-
