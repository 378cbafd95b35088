#!/usr/bin/env bash
# Builds both browser links, the tool as Wasm and the site, then runs the provenance gate.
# scripts/build.sh calls it once the npm packages and build/freegame are in place.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=scripts/lib/emscripten.sh
source "$TH08_ROOT/scripts/lib/emscripten.sh"
cd "$TH08_ROOT"

use_emscripten
if [[ ! -e build/web/build.ninja ]]; then
    emcmake cmake -S . -B build/web -G Ninja -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
fi
say "Building the game as WebAssembly"
cmake --build build/web

say "Building the site"
sdl_licence=$(find "$EM_CACHE/ports/sdl2" -maxdepth 2 -name LICENSE.txt -print -quit)
node scripts/build-site.mjs "$(dirname "$(command -v emcc)")" "$(dirname "$sdl_licence")"
node scripts/check-provenance.mjs
