#!/usr/bin/env bash
# Installs what is missing, then builds one of:
#   native   build/native/th08 and th08-tool
#   web      build/web-dist, and the tool as Wasm in build/web
#   checked  build/checked: the programs and the C tests, with sanitisers and line coverage
# Each also writes the free game to build/freegame.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
cd "$TH08_ROOT"

# build_with_cmake FOLDER [CMAKE_OPTION...]
build_with_cmake() {
    local folder=build/$1
    shift
    cmake -S . -B "$folder" -G Ninja --log-level=WARNING "$@" >/dev/null
    cmake --build "$folder"
}

build_native() {
    say "Building the Linux program, the tool and the free game"
    build_with_cmake native -DCMAKE_BUILD_TYPE=Release
    cmake --build build/native --target freegame
}

case ${1-}:$# in
native:1)
    need_build_tools
    build_native
    ;;
web:1)
    need_build_tools
    need_packages git ca-certificates python3 xz-utils
    build_native # The free game is assembled by the native tool.
    scripts/build-web.sh
    ;;
checked:1)
    need_build_tools
    need_packages libcmocka-dev
    build_native # Some tests play the free game.
    say "Building the C tests with AddressSanitizer and UndefinedBehaviorSanitizer"
    build_with_cmake checked -DCMAKE_C_FLAGS='-O1 -g1' \
        -DTH08_TESTS=ON -DTH08_SANITIZE=ON -DTH08_COVERAGE=ON
    ;;
*)
    usage "scripts/build.sh native|web|checked"
    ;;
esac
