#!/usr/bin/env bash
# Fuzzes the readers and the virtual machines with libFuzzer, under ASan and UBSan, each
# target for so many seconds of processor time.
# An input that fails is left in build/fuzz/found; pass it to build/fuzz/th08-fuzz to see it again.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
cd "$TH08_ROOT"

ALL_TARGETS=(archive saves audio text patch menus enemies stage)
[[ ${1-} =~ ^[0-9]+$ ]] || usage "scripts/fuzz.sh SECONDS [TARGET...]; targets: ${ALL_TARGETS[*]}"
seconds=$1
shift
(($#)) || set -- "${ALL_TARGETS[@]}"

scripts/build.sh native # Some seeds come from the free game.
need_packages clang libclang-rt-dev libcmocka-dev
say "Building the fuzzer"
cmake -S . -B build/fuzz -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=clang \
    -DCMAKE_C_FLAGS='-O1 -g1 -fsanitize=fuzzer-no-link' -DTH08_TESTS=ON -DTH08_SANITIZE=ON >/dev/null
cmake --build build/fuzz --target th08-fuzz test_fuzz_mutation
TH08_FUZZ_SEEDS=build/fuzz/corpus build/fuzz/test_fuzz_mutation
mkdir -p build/fuzz/found

for target in "$@"; do
    say "Fuzzing $target for $seconds s"
    TH08_FUZZ_TARGET=$target TH08_FUZZ_SECONDS=$seconds build/fuzz/th08-fuzz \
        "build/fuzz/corpus/$target" -max_len=65536 -timeout=30 -malloc_limit_mb=256 \
        -entropic_scale_per_exec_time=1 -verbosity=0 -print_final_stats=1 -print_funcs=0 \
        -artifact_prefix="build/fuzz/found/$target-"
done
