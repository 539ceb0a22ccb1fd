# Tests mazetui on three systems, and builds their programs, their wheels and the web page.
# A tag such as v0.1.0 also makes a draft of a release with those files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked --no-fail-fast
      - uses: actions/setup-python@v5
        with:
          python-version: "3.x"

      # On Linux this builds against an old glibc, so that the program runs on older systems too.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out wheels

      - name: Install the wheel, and run it outside the checkout
        run: |
          python -m pip install wheels/*.whl
          cd "$RUNNER_TEMP"
          test "$(mazetui solve example3 --quiet)" = 20

      # The program is the one that was just tried.
      - name: Pack the program
        run: |
          mkdir -p dist "mazetui-$TARGET"
          cp wheels/*.whl dist
          python -m zipfile --extract wheels/*.whl unpacked
          cp unpacked/*.data/scripts/mazetui* LICENSE README.md "mazetui-$TARGET"
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "dist/mazetui-$TARGET.zip" "mazetui-$TARGET"
          else
            chmod +x "mazetui-$TARGET/mazetui"
            tar -czf "dist/mazetui-$TARGET.tar.gz" "mazetui-$TARGET"
          fi

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add wasm32-unknown-unknown
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist/index.html
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Make a draft of the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
