import argparse
import importlib
import os
import subprocess
import sys
import tempfile

BENCHMARKS = ("engine", "window", "saves", "odds", "features", "jobs", "agents")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or [
        name for name in BENCHMARKS if name != "agents"
    ]  # That one takes half an hour.
    for name in names:
        if len(names) > 1:
            # Each in a process of its own, so that one's memory is not counted in another's.
            subprocess.run([sys.executable, "-m", __package__, name], check=True)
            continue
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["REIGN_OF_CTHULHU_HOME"] = home
            for label, figure in importlib.import_module(f"tools.bench.{name}").measure():
                print(f"{label:<63} {figure}", flush=True)


if __name__ == "__main__":
    main()
