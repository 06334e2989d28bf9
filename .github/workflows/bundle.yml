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
          # A bundle needs the glibc that it was built with, so this is not the newest Ubuntu.
          - system: linux
            runner: ubuntu-24.04
            program: dist/hero-forge/hero-forge
          - system: windows
            runner: windows-latest
            program: dist/hero-forge/hero-forge.exe
            window: dist/hero-forge/Hero Forge.exe
          - system: macos-arm
            runner: macos-26
            program: dist/Hero Forge.app/Contents/MacOS/hero-forge
          - system: macos-intel
            runner: macos-26-intel
            program: dist/Hero Forge.app/Contents/MacOS/hero-forge
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check, build and try the bundle
        if: matrix.system == 'linux'
        # As root, so that it can install system packages.
        run: sudo env "PYTHON=$(command -v python)" .ci/run
      - name: Build the bundle
        if: matrix.system != 'linux'
        run: packaging/build
      - name: Open its window
        if: matrix.system != 'linux'
        env:
          PROGRAM: ${{ matrix.window || matrix.program }}
        run: python packaging/open_window.py "$PROGRAM"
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
      - name: Run the tests
        if: matrix.system != 'linux'
        # The linters run once, on Linux.
        run: |
          python -m pip install -r packaging/requirements.txt -r packaging/requirements-dev.txt
          python -m pip install --no-deps --no-build-isolation --editable .
          python -m pytest -n auto
      - uses: actions/upload-artifact@v6
        with:
          name: hero-forge-${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
