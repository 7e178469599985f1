"""check_answers.py PROGRAM SCRIPT ANSWERS    Fails unless the script gives those answers. Objects may gain keys."""

import json
import subprocess
import sys
from pathlib import Path


def matches(given: object, expected: object) -> bool:
    if isinstance(given, dict) and isinstance(expected, dict):
        return all(key in given and matches(given[key], value) for key, value in expected.items())
    if isinstance(given, list) and isinstance(expected, list):
        return len(given) == len(expected) and all(map(matches, given, expected))
    # To Python, 1 is True.
    return given == expected and isinstance(given, bool) == isinstance(expected, bool)


program, script, answers = sys.argv[1:]
given_lines = subprocess.check_output([program, "script", script], encoding="utf-8").splitlines()
expected_lines = Path(answers).read_text(encoding="utf-8").splitlines()
for number, (given_line, expected_line) in enumerate(zip(given_lines, expected_lines, strict=True), start=1):
    if not matches(json.loads(given_line), json.loads(expected_line)):
        sys.exit(f"Answer {number} is {given_line}, and not {expected_line}")
