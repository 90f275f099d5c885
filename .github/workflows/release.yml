name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Linux, since a build runs only where the C library is as new.
          - os: ubuntu-latest
            container: ubuntu:22.04
            program: dist/Quarterdeck/quarterdeck
          - os: windows-latest
            program: dist/Quarterdeck/Quarterdeck.exe
          # The oldest macOS on offer, for Apple silicon and for Intel.
          - os: macos-15
            program: dist/Quarterdeck.app/Contents/MacOS/Quarterdeck
          - os: macos-15-intel
            program: dist/Quarterdeck.app/Contents/MacOS/Quarterdeck
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      # The runner's cached Python is built for its own newer C library.
      - name: Ready the container, and point it at a Python of its own
        if: matrix.container
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ca-certificates libexpat1 libsqlite3-0 lsb-release
          echo "AGENT_TOOLSDIRECTORY=/opt/tools" >>"$GITHUB_ENV"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag names this version
        run: grep -qF "__version__ = \"${GITHUB_REF_NAME#v}\"" desktop/quarterdeck_desktop/__init__.py
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Unlock the signing certificate, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" signing.keychain
          security set-keychain-settings signing.keychain
          security list-keychains -d user -s signing.keychain
          security unlock-keychain -p "$PASSWORD" signing.keychain
          security import "$RUNNER_TEMP/signing.p12" -k signing.keychain -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$PASSWORD" signing.keychain
      - name: Build
        env:
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
        run: python run.py package
      - name: Run the frozen self-test
        run: ${{ matrix.program }} --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
