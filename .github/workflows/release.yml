name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - uses: actions/download-artifact@v4
        with:
          name: symbols
      - name: Check the sums, and that the tag names this version
        run: |
          sha256sum --check SHA256SUMS
          ls "th08-web-${GITHUB_REF_NAME#v}-site.tar.gz"
      - name: Publish the tested archives
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.tar.gz SHA256SUMS

  deploy:
    needs: publish
    uses: ./.github/workflows/deploy.yml
    with:
      tag: ${{ github.ref_name }}
    secrets: inherit
    permissions:
      contents: read
      pages: write
      id-token: write
