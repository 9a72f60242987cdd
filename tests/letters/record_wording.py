"""Before a release: `python -m tests.letters.record_wording [TEMPLATES]` notes its wording as released.

A host's unedited copy of that wording then gives way to whatever later versions say.
"""

import sys
from pathlib import Path
from textwrap import fill

from jinja2 import Environment

from gmd.base.resources import resource
from gmd.letters.definitions import RELEASED, Source

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else resource("templates")
    known = set(RELEASED.read_text().split())
    for file in (*folder.rglob("*.j2"), *folder.rglob("*.css")):
        template = Environment().parse(file.read_text("utf-8"))
        known |= set(Source.of(file.relative_to(folder).as_posix(), template).fingerprints())
    RELEASED.write_text(fill(" ".join(sorted(known)), 110) + "\n")
