name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian has all three browsers and their drivers as plain packages.
    container: rust:1.95-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - name: Install clippy and rustfmt
        run: rustup component add clippy rustfmt
      - name: Install micromamba, for wasm-opt and geckodriver
        uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
        env:
          # Firefox will not run as root in a home folder that belongs to someone else.
          HOME: /root
      - if: github.event_name == 'schedule'
        run: cargo xtask long --seed ${{ github.run_number }}
        env:
          HOME: /root
      - run: cargo xtask dist
        env:
          HOME: /root
      - uses: actions/upload-artifact@v7
        with:
          name: fangcun
          path: dist/fangcun*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
