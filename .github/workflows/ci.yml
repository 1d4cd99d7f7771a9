# Tests on three systems and builds their wheels. It has been checked with actionlint, but has not yet run on GitHub.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-latest
    container: debian:12 # Godot is fetched from Debian
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  test-others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      # The exports' engines are the same on every system, so only Linux installs them.
      - run: ./check --ignore tests/export/godot --ignore tests/export/unity

  wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, name: linux-x86_64 }
          - { os: windows-latest, name: windows-x86_64 }
          - { os: macos-latest, name: macos-apple-silicon }
          - { os: macos-15-intel, name: macos-intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - uses: astral-sh/setup-uv@v6
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: "2_28"
      - name: Build imgui, which has no wheel for Apple Silicon
        if: matrix.name == 'macos-apple-silicon'
        run: python -m pip wheel --no-deps --wheel-dir dist "imgui>=2.0,<3"
      - name: Install as a designer would, with nothing to compile
        run: |
          uv tool install --python 3.11 --no-build --find-links dist dist/activerse-*.whl
          cd "$RUNNER_TEMP"
          "$(uv tool dir --bin)/activerse" measure moon
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*.whl

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test-linux, test-others, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes dist/*.whl
        env:
          GH_TOKEN: ${{ github.token }}
