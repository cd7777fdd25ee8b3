# Builds the three self-contained applications, and for a tag drafts a release with them.
# NOT YET RUN: it has only been checked with actionlint.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        # An application runs on the system that built it, and on newer ones.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Read the version, which a tag must match
        run: |
          version=$(python -c "import tomllib; print(tomllib.load(open('pyproject.toml', 'rb'))['project']['version'], end='')")
          echo "VERSION=$version" >> "$GITHUB_ENV"
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$GITHUB_REF_NAME" = "v$version" ]

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sed -n 's/^sudo apt-get install //p' README.md | xargs sudo apt-get install -y xvfb xauth xdotool

      - name: Build
        run: |
          python -m pip install ".[freeze]"
          pyinstaller --noconfirm packaging/frozen/depesche.spec
          mkdir release

      - name: Play the example year, and publish it
        run: |
          dist/depesche/depesche demo --no-window --out example
          dist/depesche/depesche publish example/D-0000.depesche

      - name: Try the window, and pack for Linux
        if: runner.os == 'Linux'
        run: |
          xvfb-run -a -s "-screen 0 1366x768x24 -noreset" python packaging/smoke.py dist/depesche/depesche
          tar -C dist -czf "release/Depesche-$VERSION-linux-x86_64.tar.gz" depesche

      - name: Pack for Windows
        if: runner.os == 'Windows'
        shell: pwsh # Git's bash would take /D for a path
        run: |
          iscc "/DVersion=$env:VERSION" "/O$PWD\release" packaging\frozen\depesche.iss

      - name: Pack for macOS
        if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/Depesche.app "release/Depesche-$VERSION-macos-arm64.zip"

      - uses: actions/upload-artifact@v4
        with:
          name: depesche-${{ runner.os }}
          path: release/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Draft the release, for a maintainer to try and publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Depesche $GITHUB_REF_NAME" --notes "" release/*
