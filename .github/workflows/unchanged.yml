name: Unchanged

on:
  pull_request:

permissions:
  contents: read

jobs:
  # It says what a pull request changes in nights, pictures, atlases and sound. Many are meant to
  # change them, so a difference is reported, and only a comparison that could not be made fails.
  compare:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 45
    env:
      GODOT_RELEASES: none
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: apt-get update
      - name: Compare the head with its base
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: cargo xtask unchanged "$(git merge-base "$BASE" HEAD)" || test -f out/unchanged/report.txt
      - name: Report what differs
        run: sed 's/^/    /' out/unchanged/report.txt >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: differences
          path: out/unchanged/differences
          if-no-files-found: ignore
