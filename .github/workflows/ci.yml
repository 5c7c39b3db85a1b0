name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

# The checks are the scripts that `.ci/run` calls. These jobs only prepare machines for them.
jobs:
  every-system:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - if: runner.os == 'Linux'
        run: .ci/debian libasound2t64
      - run: .ci/test
      - run: .ci/prove

  ubuntu:
    strategy:
      fail-fast: false
      matrix:
        include:
          - check: lint
          - check: window
          - check: book
          - check: forge
          - check: peers
          - check: tiled
          - check: own-game
          - check: cross
          - check: install
          - check: zip
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/debian libasound2t64
      - run: .ci/${{ matrix.check }}

  # These install Debian's own browsers, Wine and Arm libraries.
  debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          - check: web
          - check: ship
          - check: windows
          - check: arm
    runs-on: ubuntu-latest
    container:
      image: rust:bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v5
      # The container's user is not the checkout's owner.
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: .ci/${{ matrix.check }}

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo lesson site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  publish:
    if: github.event_name == 'push'
    needs: [every-system, ubuntu, debian, site]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
