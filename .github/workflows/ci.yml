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
        run: xargs .ci/debian libasound2-dev < tests/window/packages.txt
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
