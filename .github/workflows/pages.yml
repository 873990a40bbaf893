name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The bundled runtime is compiled from Debian's source packages.
    container: debian:trixie
    timeout-minutes: 45
    env:
      LANTERN_CACHE: /opt/lantern-cache
    steps:
      - name: Install Python, and what the other actions need
        run: |
          apt-get update --quiet
          apt-get install --quiet --yes --no-install-recommends \
            bzip2 ca-certificates git make python3 python3-venv zstd

      - uses: actions/checkout@v6

      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      # The compiled runtime and its sources. The 2 GB toolchain is quicker to install afresh.
      - uses: actions/cache@v5
        with:
          path: |
            /opt/lantern-cache/downloads
            /opt/lantern-cache/runtime-*
          key: runtime-${{ hashFiles('web/runtime/*.py', 'web/runtime/c/*') }}

      - name: Check and test
        run: bash .ci/run

      - name: Find the site's address, for its link preview
        id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6

      - name: Build the site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: .venv/bin/python -m web.build --runtime bundled --address "$ADDRESS"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
