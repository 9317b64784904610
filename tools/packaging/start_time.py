"""Times a program from its launch until the title is on a virtual screen. It needs Xvfb.

python3 -m tools.packaging.start_time dist/reign-of-cthulhu/reign-of-cthulhu
"""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RUNS = 9
ROW = 1920 * 4
PATIENCE = 30


def painted(screen: mmap.mmap) -> bool:
    """A blank screen or an empty window has a few colours across its middle; the title has many."""
    middle = len(screen) // 2
    return len(set(screen[middle : middle + ROW])) > 16


def _time(command: list[str], environment: dict[str, str], screen: mmap.mmap) -> float:
    while painted(screen):
        time.sleep(0.05)
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment) as program:
        try:
            while not painted(screen):
                if time.perf_counter() - began > PATIENCE:
                    sys.exit("The title never appeared.")
                time.sleep(0.005)
            return time.perf_counter() - began
        finally:
            program.kill()


def main(command: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset", "-fbdir", folder]
        with subprocess.Popen([*xvfb, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            environment = os.environ | {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "SDL_AUDIODRIVER": "dummy",
                "REIGN_OF_CTHULHU_HOME": folder,
            }
            try:
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                times = [_time(command, environment, screen) for _ in range(RUNS)]
            finally:
                server.terminate()
    print(f"median {median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s, in {RUNS} runs")


if __name__ == "__main__":
    main(sys.argv[1:])
