#!/usr/bin/env bash
# Builds the Windows program on Linux, into dist/windows/. It needs wine and micromamba.
# The argument is a folder for the Windows Python and Wine's own files, which later builds reuse.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(realpath -m "${1:-build/wine}")
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
unset DISPLAY

# Python 3.12 calls a function that Wine 8 lacks.
[ -e "$work/python/python.exe" ] ||
  micromamba create --yes --quiet --prefix "$work/python" --platform win-64 --channel conda-forge python=3.11
[ -d "$WINEPREFIX" ] || wine winecfg -v win10

# pip reads environment markers as this machine does, so what only Windows needs is named here.
rm -rf "$work/packages"
python3 -c 'import run; print(*run.requirements("build"), "colorama", "pefile", "Pillow", "pywin32-ctypes", sep="\n")' |
  python3 -m pip install --quiet --disable-pip-version-check --no-compile --constraint constraints.txt \
    --platform win_amd64 --python-version 3.11 --only-binary :all: --target "$work/packages" --requirement /dev/stdin

# Python under Wine needs pipes for its input and output.
: | PYTHONPATH="Z:$work/packages" WINEPATH="Z:$work/python/Library/bin" wine "$work/python/python.exe" \
  -m PyInstaller --noconfirm --clean --log-level=WARN --workpath "Z:$work/build" --distpath dist/windows build.spec 2>&1 | cat
