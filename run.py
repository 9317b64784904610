#!/usr/bin/env python3
"""Plays the game, or does `test`, `lint` or `build`. It installs what each needs on first use."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
BUILD_ENVIRONMENT = ROOT / "build" / "venv"  # Apart, so that no test or art library gets packed.
LINTERS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command as lint; lint()"),
)


def requirements(*extras: str) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(package for extra in extras for package in optional[extra])]


def prepare(environment: Path, *extras: str) -> str:
    """Gives the environment's Python. It installs again only when the requirements have changed."""
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    constraints = ROOT / "constraints.txt"
    wanted = requirements(*extras)
    digest = hashlib.sha256(repr(wanted).encode() + constraints.read_bytes()).hexdigest()
    receipt = environment / f"installed-{digest[:16]}"
    if not (receipt.exists() and python.exists()):
        print("Installing what is needed; this happens once.", file=sys.stderr)
        if not python.exists() or not any(environment.glob("installed-*")):
            try:
                venv.create(environment, with_pip=True, clear=True, symlinks=os.name != "nt")
            except (OSError, subprocess.CalledProcessError) as error:
                sys.exit(f"The virtual environment could not be made: {error}")
        install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*install, "-c", constraints.name, *wanted], cwd=ROOT, stdout=sys.stderr):
            sys.exit("The installation failed; pip's message is above.")
        receipt.touch()
    return str(python)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Reign of Cthulhu needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        python = prepare(ENVIRONMENT, "test")
        return subprocess.call([python, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["lint"]:
        python = prepare(ENVIRONMENT, "lint", "art", "test")  # mypy reads the types of what tools/ imports.
        failures = [subprocess.call([python, *linter], cwd=ROOT) for linter in LINTERS]
        return int(any(failures))
    if arguments[:1] == ["build"]:
        pyinstaller = [prepare(BUILD_ENVIRONMENT, "build"), "-m", "PyInstaller", "--noconfirm", "--clean"]
        return subprocess.call([*pyinstaller, "--log-level=WARN", *arguments[1:], "build.spec"], cwd=ROOT)
    command = [prepare(ENVIRONMENT), "-P", "-m", "game", *arguments]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name != "nt":
        os.execv(command[0], command)  # The game takes this process, so signals reach it.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
