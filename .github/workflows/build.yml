name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Lint, tests and the wheel on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: .ci/run

  pinned:
    name: Tests with the installers' versions on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.12"
          activate-environment: true
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            libegl1 libgl1 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core poppler-utils
      - run: uv pip install --constraint packaging/pins/wheels.txt --editable . --group dev
      - run: pytest

  installers:
    name: Build and test the installers
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, pinned]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      options: --privileged # The test's chroot mounts /proc.
    steps:
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            ca-certificates curl bzip2 git python3 binutils xz-utils librsvg2-bin icoutils nsis wine wine64 \
            gcc-mingw-w64-x86-64-win32 debootstrap xvfb fonts-dejavu-core
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: The tag names the program's version
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" core/kernalign/__init__.py
      - run: packaging/build_linux.py
      - run: packaging/build_windows.py
      - run: packaging/check_installers.sh
      - uses: actions/upload-artifact@v4
        with:
          name: installers
          path: dist/
          compression-level: 0

  windows-setup:
    name: The setup program on Windows itself
    needs: installers
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: installers
      - shell: pwsh
        run: |
          $program = "$env:LOCALAPPDATA\Programs\Kernalign"
          Start-Process (Get-Item *-setup.exe).FullName /S -Wait
          & "$program\bin\kernalign.cmd" selftest
          if ($LASTEXITCODE) { throw "The selftest failed." }
          Start-Process "$program\Uninstall Kernalign.exe" /S -Wait
          if (Test-Path $program) { throw "The uninstaller left files behind." }

  release:
    name: Draft a release
    needs: windows-setup
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: installers
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --title "Kernalign $GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
