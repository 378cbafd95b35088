# Deploys a published release's site. Nothing is built here, so only tested bytes go live.
name: Deploy

on:
  workflow_call:
    inputs:
      tag:
        type: string
        required: true
    secrets:
      CLOUDFLARE_API_TOKEN:
        required: false
      CLOUDFLARE_ACCOUNT_ID:
        required: false
  workflow_dispatch:
    inputs:
      tag:
        description: The release to deploy, such as v0.1.0
        type: string
        required: true

permissions:
  contents: read

concurrency: deploy

jobs:
  gate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          ref: refs/tags/${{ inputs.tag }}
          persist-credentials: false
      - name: Fetch the release, and check its sums and provenance
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ inputs.tag }}
        run: |
          gh release download "$TAG" --dir build/release
          (cd build/release && sha256sum --check SHA256SUMS)
          mkdir build/site
          tar -xf build/release/th08-web-*-site.tar.gz -C build/site --strip-components=1
          node scripts/check-provenance.mjs build/site
      - uses: actions/upload-artifact@v4
        with:
          name: gated-site
          path: build/site
          if-no-files-found: error

  github-pages:
    needs: gate
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: gated-site
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  cloudflare-pages:
    needs: gate
    if: vars.CLOUDFLARE_PROJECT != ''
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: gated-site
          path: site
      - uses: cloudflare/wrangler-action@v3
        with:
          apiToken: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          accountId: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          command: pages deploy site --project-name=${{ vars.CLOUDFLARE_PROJECT }} --branch=main
