"""check_sums.py FOLDER    Fails unless the folder holds just the files of its SHA256SUMS, unchanged."""

import hashlib
import sys
from pathlib import Path

folder = Path(sys.argv[1])
sums = folder / "SHA256SUMS"
listed = {name: digest for digest, name in map(str.split, sums.read_text().splitlines())}
found = {
    path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
    for path in folder.rglob("*")
    if path.is_file() and path != sums
}
if differing := sorted(name for name in listed | found if listed.get(name) != found.get(name)):
    sys.exit(f"{folder} is frozen, but these were added, changed or removed: {', '.join(differing)}")
