name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # None of these runners is Debian, so the editor and every template are the official ones.
  export:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the library asks for an old glibc.
          - { platform: linux, runner: ubuntu-22.04, targets: x86_64-unknown-linux-gnu }
          - { platform: windows, runner: windows-latest, targets: x86_64-pc-windows-msvc }
          - { platform: macos, runner: macos-latest, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
          - { platform: web, runner: ubuntu-latest, targets: wasm32-unknown-emscripten }
          - { platform: android, runner: ubuntu-latest, targets: aarch64-linux-android }
          - { platform: ios, runner: macos-latest, targets: aarch64-apple-ios }
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: ${{ matrix.targets }}
          components: rust-src
      - if: matrix.platform == 'web'
        uses: mamba-org/setup-micromamba@v2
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
