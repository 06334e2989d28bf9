name: Bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since a bundle needs the glibc that it was built with.
          - system: linux
            runner: ubuntu-22.04
            program: dist/hero-forge/hero-forge
          - system: windows
            runner: windows-latest
            program: dist/hero-forge/hero-forge.exe
          - system: macos
            runner: macos-latest
            program: dist/Hero Forge.app/Contents/MacOS/hero-forge
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check, build and try the bundle
        if: matrix.system == 'linux'
        # As root, so that it can install system packages.
        run: sudo env "PYTHON=$(command -v python)" .ci/run
      - name: Build the bundle
        if: matrix.system != 'linux'
        run: packaging/build
      - name: Write a PDF for each game
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          games=$("$PROGRAM" games | cut -d ' ' -f 1)
          test -n "$games"
          for game in $games; do
            "$PROGRAM" roll "$game" --pdf "$RUNNER_TEMP/$game.pdf"
            test -s "$RUNNER_TEMP/$game.pdf"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: hero-forge-${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
