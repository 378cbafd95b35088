#!/usr/bin/env bash
# Installs what is missing, builds the game and starts it.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"

FORMS=(
    "scripts/play.sh [--port N]                   serve the web app on this machine"
    "scripts/play.sh --native [DIR] [OPTION...]   run the Linux program; no DIR is the free game"
)

play_native() {
    if (($#)) && [[ $1 != -* ]]; then
        [[ -e $1 ]] || die "there is no folder named $1"
        set -- --data-dir "$@"
    fi
    "$TH08_ROOT/scripts/build.sh" native
    exec "$TH08_ROOT/build/native/th08" "$@"
}

play_web() {
    "$TH08_ROOT/scripts/build.sh" web
    need_node
    cd "$TH08_ROOT"
    exec node scripts/serve.mjs "$@"
}

if [[ ${1-} == --native ]]; then
    play_native "${@:2}"
elif (($# == 0)) || [[ $# == 2 && $1 == --port && $2 =~ ^[0-9]+$ ]]; then
    play_web "$@"
elif [[ $1 == --help || $1 == -h ]]; then
    printf '%s\n' "${FORMS[@]}"
else
    usage "${FORMS[@]}"
fi
