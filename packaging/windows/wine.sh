#!/usr/bin/env bash
# wine.sh PREFIX PROGRAM...: run a Windows program as on Windows 10, making the Wine prefix if it is absent.
set -euo pipefail

export WINEPREFIX=$1 WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
# NumPy needs functions that only Microsoft's own C runtime has.
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,wbemprox=d;ucrtbase=n,b"
shift

if [ ! -e "$WINEPREFIX/ready" ]; then
    { wine wineboot --init && wine winecfg -v win10 && wineserver --wait; } >/dev/null 2>&1
    touch "$WINEPREFIX/ready"
fi
# Python under Wine can use pipes as its streams, but not files.
: | wine "$@" 2>&1 | cat
