# Builds each download, and publishes the page from main. See docs/building.md.
name: Packages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./run --package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/ponglab_*.deb

  cross:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        include:
          - platform: windows
            made: build/ponglab-*-windows.zip
          - platform: web
            made: build/web
    steps:
      - uses: actions/checkout@v4
      - run: ./run --${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: ${{ matrix.made }}

  # The fonts, small libraries and notices, from the same Debian packages as everywhere else.
  ingredients:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y debootstrap debian-archive-keyring
      - run: resources/cross/enter resources/cross/gather
      - uses: actions/upload-artifact@v4
        with:
          name: ingredients
          path: build/ingredients.tar.xz

  macos:
    needs: ingredients
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: ingredients
      - run: brew install ninja qt librsvg
      - run: tar -xf ingredients.tar.xz -C "$RUNNER_TEMP"
      - name: Build the small libraries
        run: |
          cmake -G Ninja -S resources/cross/libraries -B build/libraries -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$RUNNER_TEMP/libraries" -DLUA="$RUNNER_TEMP/lua5.4" \
            -DGIFLIB="$RUNNER_TEMP/giflib" -DFMT="$RUNNER_TEMP/fmtlib" -DMD4C="$RUNNER_TEMP/md4c" \
            -DZLIB="$RUNNER_TEMP/zlib" -DLIBZIP="$RUNNER_TEMP/libzip" -DSDL="$RUNNER_TEMP/libsdl2" -DHEADERS="$RUNNER_TEMP/include"
          cmake --build build/libraries --target install
      - name: Build the bundle
        run: |
          cmake --preset default -DBUILD_TESTING=OFF \
            -DCMAKE_PREFIX_PATH="$RUNNER_TEMP/libraries;$(brew --prefix qt)" \
            -DPONGLAB_FONTS="$RUNNER_TEMP/fonts" -DPONGLAB_NOTICES="$RUNNER_TEMP/doc"
          cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/ponglab-*-macos.dmg

  # The downloads lie beside the page, so that one address serves a whole class.
  publish:
    needs: [linux, cross]
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # A workflow's token may not enable Pages. Until an administrator has, this step fails and says so.
      - uses: actions/configure-pages@v5
      - uses: actions/download-artifact@v4
        with:
          pattern: "{web,windows,linux}"
          merge-multiple: true
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
