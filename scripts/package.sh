#!/usr/bin/env bash
# Builds both targets and packs the site's archive, the Linux archive and SHA256SUMS.
# The same files always give the same bytes.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"

build=true
if [[ ${1-} == --no-build ]]; then
    build=false
    shift
fi
[[ $# -le 1 && ${1-} != -* ]] || usage "scripts/package.sh [--no-build] [FOLDER]"
out=$(realpath -m "${1:-$TH08_ROOT/build/release}")
cd "$TH08_ROOT"

# Not the commit's date, so that a source archive without git's history gives the same sums.
TIMESTAMP=${SOURCE_DATE_EPOCH:-946684800}
version=$(sed -n 's/^project(th08 VERSION \([0-9.]*\) .*/\1/p' CMakeLists.txt)
site=th08-web-$version-site
linux=th08-web-$version-linux-$(uname -m)

if $build; then
    scripts/build.sh web
fi
need_node
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp -R build/web-dist "$stage/$site"
node scripts/check-provenance.mjs "$stage/$site"
chmod a-x "$stage/$site"/*

cmake --install build/native --prefix "$stage/$linux" --strip >/dev/null
[[ -s $stage/$linux/share/doc/th08-web/third-party-notices.txt ]] ||
    die "the licence notices come from Debian's packages, so pack on Debian or Ubuntu"

mkdir -p "$out"
for name in "$site" "$linux"; do
    tar --create --format=ustar --sort=name --mtime="@$TIMESTAMP" --owner=0 --group=0 \
        --numeric-owner --mode=a=rX,u+w --directory "$stage" "$name" |
        gzip --no-name >"$out/$name.tar.gz"
done
cd "$out"
sha256sum "$site.tar.gz" "$linux.tar.gz" | tee SHA256SUMS
