"""Times a step of `forest` from Python and from C++, in turns: python_step.py PATH/vantage-forest-steps"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import vantage

ROUNDS, TARGET = 100, 1.3

with tempfile.TemporaryDirectory() as folder:
    with subprocess.Popen([sys.argv[1], folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rival:
        assert rival.stdin and rival.stdout and rival.stdout.readline() == "ready\n"
        world = vantage.World.load(Path(folder, "save").read_bytes())
        ids = world.entity_ids()
        moves = list(np.fromfile(Path(folder, "moves"), np.int32).reshape(-1, len(ids), 3) / 256)

        ours, theirs = [], []
        for _ in range(ROUNDS):
            print(file=rival.stdin, flush=True)
            microseconds, state = rival.stdout.readline().split()
            theirs.append(float(microseconds))

            start = time.perf_counter()
            for positions in moves:
                world.step(ids, positions)
            ours.append((time.perf_counter() - start) * 1e6 / len(moves))
            if world.hash() != int(state):
                sys.exit("The two worlds differ, so they did not do the same work.")

ratio = min(ours) / min(theirs)
verdict = "met" if ratio <= TARGET else "MISSED"
print(f"A step of forest: Python {min(ours):.1f} µs / C++ {min(theirs):.1f} µs = {ratio:.2f} <= {TARGET} {verdict}")
