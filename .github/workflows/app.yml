name: App

on:
  workflow_dispatch:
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
          - { system: windows, runner: windows-latest, program: ThaiBingo.exe }
          - { system: macos-arm, runner: macos-latest, program: ThaiBingo.app/Contents/MacOS/ThaiBingo }
          - { system: macos-intel, runner: macos-15-intel, program: ThaiBingo.app/Contents/MacOS/ThaiBingo }
          # It needs the glibc that it was built on, or a newer one. GitHub retires this runner in April 2027.
          - { system: linux, runner: ubuntu-22.04, program: ThaiBingo }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m tools.tasks app
      - name: Start it, load the page, read a word, and quit
        env:
          PROGRAM: dist/${{ matrix.program }}
          SITE: http://127.0.0.1:3000
          BROWSER: "true"
        run: |
          "$PROGRAM" --host 127.0.0.1 --port 3000 --data-dir "$RUNNER_TEMP/data" &
          curl -fsS --retry 30 --retry-delay 2 --retry-all-errors "$SITE/" -o "$RUNNER_TEMP/page"
          curl -fsS "$SITE/api/text" --data '{"text": "\u0e01\u0e32"}' | grep '"syllables"'
          curl -fsS "$SITE/api/host" --oauth2-bearer "$(cat "$RUNNER_TEMP/data/host-secret")" --data '{"quit": true}'
          wait $!
      # An artifact alone would lose the right to execute, and a Mac app's links.
      - name: Pack it
        working-directory: dist
        env:
          ARCHIVE: ../ThaiBingo-${{ matrix.system }}.zip
        run: |
          case "$RUNNER_OS" in
            Windows) 7z a "$ARCHIVE" ThaiBingo.exe ThaiBingo-licences.txt ;;
            macOS) zip -qry "$ARCHIVE" ThaiBingo.app ThaiBingo-licences.txt ;;
            *) zip -q "$ARCHIVE" ThaiBingo ThaiBingo-licences.txt ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: ThaiBingo-${{ matrix.system }}
          path: ThaiBingo-${{ matrix.system }}.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --draft --title "Thai Bingo $GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
