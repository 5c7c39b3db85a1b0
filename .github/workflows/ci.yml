name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - if: runner.os == 'Linux'
        run: >-
          sudo apt-get update && sudo apt-get install -y
          xvfb openbox xdotool wmctrl imagemagick x11-xkb-utils x11-xserver-utils procps
          libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libasound2-dev
          libvulkan1 mesa-vulkan-drivers
      - run: cargo test --locked
      - run: cargo test --locked --package frame-by-frame-tutor
      - if: runner.os == 'Linux'
        run: cargo test --locked --test window -- --ignored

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
    needs: [test, site]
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
