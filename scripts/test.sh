#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the usual checks, or the named steps.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
cd "$TH08_ROOT"

USUAL_STEPS=(lint c node coverage release browser)
ALL_STEPS=("${USUAL_STEPS[@]}" long)
LEAST_SIM_COVERAGE=90
LOGS=build/test-logs

step_lint() {
    scripts/lint.sh
}

step_c() {
    local status=0
    ctest --test-dir build/checked --parallel "$(nproc)" --timeout 600 --output-on-failure \
        --no-tests=error || status=$?
    # ctest counts programs. This lists what each of them skipped, and counts their tests.
    awk '/^\[ +OK \]/ { passed++ }
         /^\[  SKIPPED \] [^0-9]/ && !seen[$4]++ { skipped++; print "skipped: " $4 }
         /^\[  FAILED  \] [0-9]+ test/ { failed += $4 }
         END { printf "C tests: pass %d\nC tests: fail %d\nC tests: skipped %d\n",
                      passed, failed, skipped }' build/checked/Testing/Temporary/LastTest.log
    return $status
}

# Conformance, the tool, the Linux program in a real window, and the site's scripts.
step_node() {
    need_packages xvfb xdotool openbox time || return
    local tests
    mapfile -t tests < <(find tests freegame -name '*.test.*js' | sort)
    TH08_TOOL=$PWD/build/checked/th08-tool node --test --test-reporter=spec "${tests[@]}"
}

# Optimised code, and Wasm, must give the same traces.
step_release() {
    local tool status=0
    for tool in native/th08-tool web/th08-tool.js; do
        say "Conformance of build/$tool"
        TH08_TOOL=$PWD/build/$tool node --test --test-reporter=spec tests/conformance/*.test.mjs ||
            status=$?
    done
    return $status
}

step_coverage() {
    need_packages gcovr || return
    gcovr --root . --filter src/sim/ -j "$(nproc)" --fail-under-line "$LEAST_SIM_COVERAGE" \
        --print-summary --output "$LOGS/coverage.txt" build/checked/CMakeFiles/th08-core.dir/src/sim
}

run_playwright() {
    command -v chromium >/dev/null || need_packages chromium || return
    [[ -n ${TH08_FIREFOX-} ]] || command -v firefox >/dev/null || need_packages firefox-esr || return
    need_packages xvfb xdotool openbox pulseaudio || return
    npm run --silent test:e2e -- "$@"
}

step_browser() {
    run_playwright --grep-invert @long
}

# Minutes each under software rendering, so they run before a release and not on every change.
step_long() {
    run_playwright --grep @long
}

# Prints a log's passed, failed and skipped counts, from the closing lines of ours, of node's test
# runner or of Playwright.
count_tests() {
    awk '/^(C tests:|ℹ) (pass|fail|cancelled|skipped) [0-9]+$/ { count[$(NF - 1)] += $NF }
         /^ +[0-9]+ (passed|failed|skipped|flaky)( \(.*\))?$/ { count[$2] += $1 }
         END { print count["pass"] + count["passed"] + count["flaky"],
                     count["fail"] + count["failed"] + count["cancelled"], count["skipped"] + 0 }' "$1"
}

steps=("$@")
(($#)) || steps=("${USUAL_STEPS[@]}")
for step in "${steps[@]}"; do
    [[ " ${ALL_STEPS[*]} " == *" $step "* ]] || usage "scripts/test.sh [STEP...]; steps: ${ALL_STEPS[*]}"
done

need_node
scripts/build.sh checked
[[ ${steps[*]} == c ]] || scripts/build.sh web
mkdir -p "$LOGS"
[[ ${steps[*]} == coverage ]] || find build/checked -name '*.gcda' -delete

passed=0 failed=0 skipped=0 verdicts=()
for step in "${steps[@]}"; do
    say "Step: $step"
    started=$SECONDS verdict=ok
    "step_$step" 2>&1 | tee "$LOGS/$step.log" || verdict=FAILED
    read -r step_passed step_failed step_skipped < <(count_tests "$LOGS/$step.log")
    # A step can fail with no failed test to show for it: a linter, a crash, a missed gate.
    if [[ $verdict == FAILED && $step_failed == 0 ]]; then
        step_failed=1
    fi
    passed=$((passed + step_passed)) failed=$((failed + step_failed))
    skipped=$((skipped + step_skipped))
    verdicts+=("$(printf '%-9s %-7s %4d s' "$step" "$verdict" $((SECONDS - started)))")
done

printf '%s\n' "" "${verdicts[@]}" "$passed passed, $failed failed, $skipped skipped"
((failed == 0))
