#!/usr/bin/env bash
# Runs every linter and the type checker. clang-tidy takes its flags from both targets' builds.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=scripts/lib/linters.sh
source "$TH08_ROOT/scripts/lib/linters.sh"
# shellcheck source=scripts/lib/emscripten.sh
source "$TH08_ROOT/scripts/lib/emscripten.sh"
cd "$TH08_ROOT"
(($# == 0)) || usage scripts/lint.sh

need_lint_tools
[[ -e build/checked/compile_commands.json ]] || scripts/build.sh checked
[[ -e build/web/compile_commands.json ]] || scripts/build.sh web
# Configuring again picks up files that were added since.
cmake build/checked >/dev/null
(use_emscripten && cmake build/web >/dev/null) # Without its environment it picks another sysroot.

mapfile -t c_sources < <(find src tests -name '*.c' | sort)
mapfile -t c_headers < <(find src tests -name '*.h' -o -name '*.cpp' | sort)
mapfile -t shell_scripts < <(find scripts packaging -name '*.sh' | sort)

failed=()
lint() {
    say "$1"
    "${@:2}" || failed+=("$1")
}

lint clang-format clang-format --dry-run --Werror "${c_sources[@]}" "${c_headers[@]}"
lint shellcheck shellcheck --external-sources "${shell_scripts[@]}" .ci/run
lint actionlint actionlint .github/workflows/*.yml
lint desktop-file-validate desktop-file-validate packaging/*.desktop
lint ESLint npm run --silent lint
lint tsc npm run --silent typecheck
lint clang-tidy node scripts/tidy.mjs --build build/checked --build build/web "${c_sources[@]}"

((${#failed[@]} == 0)) || die "findings from ${failed[*]}"
