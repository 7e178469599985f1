#!/usr/bin/env python3
"""Draws docs/images/speed.svg from the table of fog times in docs/performance.md. With --check, only compares."""

import math
import re
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
WORKLOADS = ("skirmish", "forest", "horde", "scatter")
ENGINES = {"avx2": "#1f6fd0", "portable": "#7fb2ec", "bytegrid": "#8a8f98", "libtcod": "#c3c7cd"}
LEFT, PIXELS_A_DECADE, BAR = 170, 170, 17
LEAST = 0.1  # Where the bars begin.


def read_times() -> dict[str, list[float]]:
    """By engine, the microseconds of each workload."""
    page = (DOCS / "performance.md").read_text("utf-8")
    table = page.split(f"| Engine | {' | '.join(WORKLOADS)} |")[1].split("\n\n")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)\|$", table, re.M))
    return {engine: [float(cell.split()[0].replace(",", "")) for cell in rows[engine].split("|")] for engine in ENGINES}


def x_of(speed: float) -> float:
    return LEFT + PIXELS_A_DECADE * math.log10(speed / LEAST)


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


def draw(times: dict[str, list[float]]) -> str:
    group = (len(ENGINES) + 1) * BAR
    top, bottom = 44, 44 + len(WORKLOADS) * group - BAR
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {bottom + 36}" width="720" '
        'font-family="sans-serif" font-size="13" fill="#24292f">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(16, 24, "Speed of a fog update, as a multiple of the byte grid's (log scale)", 'font-weight="bold"'),
    ]
    for tick in (0.1, 1, 10, 100):
        parts.append(f'<path d="M{x_of(tick):.0f} {top - 4}V{bottom + 4}" stroke="#e1e4e8"/>')
        parts.append(text(x_of(tick), bottom + 20, f"{tick:g}", 'text-anchor="middle"'))
    for column, workload in enumerate(WORKLOADS):
        parts.append(text(16, top + column * group + 12, workload, 'font-weight="bold"'))
        for row, (engine, color) in enumerate(ENGINES.items()):
            y = top + column * group + row * BAR
            speed = times["bytegrid"][column] / times[engine][column]
            parts.append(text(LEFT - 8, y + 12, engine, 'text-anchor="end"'))
            parts.append(f'<path d="M{LEFT} {y}H{x_of(speed):.0f}v{BAR - 3}H{LEFT}z" fill="{color}"/>')
            parts.append(text(x_of(speed) + 6, y + 12, f"{speed:.2g}"))
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    chart = DOCS / "images" / "speed.svg"
    if "--check" not in sys.argv:
        chart.write_text(draw(read_times()), "utf-8")
    elif chart.read_text("utf-8") != draw(read_times()):
        sys.exit(f"{chart} is not of the table's figures; run {__file__}")
