#!/usr/bin/env bash
# Usage: package.sh dist|deb
# Writes a PGXN source archive of the last commit, or a Debian package, into build/.
set -euo pipefail
umask 022

version=$(sed -n 's/^  "version": "\(.*\)",$/\1/p' META.json)
mkdir -p build

dist() {
    git archive --prefix "checkdigit-$version/" --output "build/checkdigit-$version.zip" HEAD
    echo "build/checkdigit-$version.zip"
}

deb() {
    local major name architecture stage documents maintainer libraries
    major=$("$PG_CONFIG" --version | grep -oE '[0-9]+' | head -n 1)
    name=postgresql-$major-checkdigit
    architecture=$(dpkg --print-architecture)
    stage=$PWD/build/deb/debian/$name
    documents=$stage/usr/share/doc/$name
    maintainer="${DEBFULLNAME:-The checkdigit authors} <${DEBEMAIL:-checkdigit@example.org}>"

    rm -rf build/deb
    make --silent --jobs 4 install DESTDIR="$stage"
    strip --strip-unneeded "$stage$("$PG_CONFIG" --pkglibdir)/checkdigit.so"
    install -D -m 644 LICENSE "$documents/copyright"
    install -m 644 README.md "$documents"
    gzip -9n <CHANGELOG.md >"$documents/NEWS.gz"
    printf '%s (%s) unstable; urgency=medium\n\n  * See NEWS.gz.\n\n -- %s  %s\n' \
        "$name" "$version" "$maintainer" "$(date -R)" | gzip -9n >"$documents/changelog.gz"
    mkdir "$stage/DEBIAN"
    touch build/deb/debian/control
    libraries=$(cd build/deb && dpkg-shlibdeps -O "$stage$("$PG_CONFIG" --pkglibdir)/checkdigit.so")
    cat >"$stage/DEBIAN/control" <<EOF
Package: $name
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Depends: postgresql-$major, ${libraries#shlibs:Depends=}
Section: database
Priority: optional
Description: check-digit identifiers for PostgreSQL
 Validates, explains and cleans card numbers, IBANs, ISBNs, barcodes,
 securities and national numbers.
EOF
    dpkg-deb --root-owner-group --build "$stage" build >/dev/null
    echo "build/${name}_${version}_$architecture.deb"
}

"$@"
