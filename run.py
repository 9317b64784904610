#!/usr/bin/env python3
"""Plays the game, or with `test` runs the tests. It installs what each needs on first use."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"


def prepare(environment: Path, extras: str) -> str:
    """Gives the environment's Python. It installs again only when the requirements have changed."""
    import tomllib

    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    constraints = ROOT / "constraints.txt"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"].get(extras, [])
    digest = hashlib.sha256(repr(wanted).encode() + constraints.read_bytes()).hexdigest()
    receipt = environment / f"installed-{digest[:16]}"
    if not (receipt.exists() and python.exists()):
        print("Installing what is needed; this happens once.", file=sys.stderr)
        if not python.exists() or not any(environment.glob("installed-*")):
            venv.create(environment, with_pip=True, clear=True, symlinks=os.name != "nt")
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
    command = [prepare(ENVIRONMENT, ""), "-P", "-m", "game", *arguments]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name != "nt":
        os.execv(command[0], command)  # The game takes this process, so signals reach it.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
