name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The Linux archive runs on any system at least as new as the one that built it.
    container:
      image: debian:12
      options: --init --shm-size=2g
    timeout-minutes: 60
    env:
      TH08_CACHE: /var/cache/th08-web
    steps:
      - name: Install what the actions need
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates curl git zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ${{ env.TH08_CACHE }}
          key: toolchain-${{ hashFiles('scripts/lib.sh', 'scripts/lib/*.sh') }}
      - run: scripts/test.sh
      - run: scripts/test.sh long
        if: github.ref_type == 'tag'
      - run: scripts/package.sh --no-build
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: build/release
          if-no-files-found: error
      - name: Pack what names the functions in a player's report
        run: tar -czf symbols.tar.gz build/web/*.symbols build/native/th08
      - uses: actions/upload-artifact@v4
        with:
          name: symbols
          path: symbols.tar.gz
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-logs
          path: |
            build/test-logs
            test-results
