name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The editor and the templates are the official ones, except for the web.
  export:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Ubuntu 22.04, so that the library asks for an old glibc.
          - { platform: linux, runner: ubuntu-latest, container: "buildpack-deps:jammy", targets: x86_64-unknown-linux-gnu }
          - { platform: windows, runner: windows-latest, targets: x86_64-pc-windows-msvc }
          - { platform: macos, runner: macos-latest, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
          # As in test.yml, so that what ships is what was tested, and recovers from a panic.
          - { platform: web, runner: ubuntu-latest, container: "rust:1.95-bookworm", targets: wasm32-unknown-emscripten }
          - { platform: android, runner: ubuntu-latest, targets: aarch64-linux-android }
          - { platform: ios, runner: macos-latest, targets: aarch64-apple-ios }
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      # In a container Git would else not name the commit, which the game shows.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # Android's version code follows the version, so each tag needs a new one.
      - name: Check that the tag names the version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: ${{ matrix.targets }}
          components: rust-src
      - if: matrix.platform == 'web'
        uses: mamba-org/setup-micromamba@v2
      - if: matrix.platform == 'web'
        name: Use Debian's Godot
        run: |
          apt-get update
          echo GODOT_RELEASES=none >>"$GITHUB_ENV"
      - if: matrix.platform == 'android'
        name: Unpack the signing key
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: base64 --decode <<<"${KEYSTORE:?set the secret ANDROID_KEYSTORE_BASE64}" >"$RUNNER_TEMP/release.keystore"
      - run: cargo xtask export ${{ matrix.platform }} --out out/coven-rush
        env:
          GODOT_ANDROID_KEYSTORE_RELEASE_PATH: ${{ runner.temp }}/release.keystore
          GODOT_ANDROID_KEYSTORE_RELEASE_USER: ${{ secrets.ANDROID_KEY_ALIAS }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
      # An artifact loses its files' modes; a tar file keeps them.
      - run: tar -czf coven-rush-${{ matrix.platform }}.tar.gz -C out coven-rush
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: coven-rush-${{ matrix.platform }}.tar.gz

  # A desktop serves the page to the friends whom she invites, from the folder `web` beside it.
  add-the-page:
    needs: export
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        platform: [linux, windows, macos]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{web,${{ matrix.platform }}}"
          merge-multiple: true
      - run: |
          tar -xzf coven-rush-${{ matrix.platform }}.tar.gz
          mkdir coven-rush/web
          tar -xzf coven-rush-web.tar.gz -C coven-rush/web --strip-components=1
          gzip coven-rush/web/*.{wasm,pck}
          tar -czf coven-rush-${{ matrix.platform }}.tar.gz coven-rush
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: coven-rush-${{ matrix.platform }}.tar.gz
          overwrite: true
