"""Files that ship with the program: inside the package once installed, beside it in a checkout."""

from pathlib import Path


def resource(name: str) -> Path:
    package = Path(__file__).parents[1]
    installed = package / name
    return installed if installed.exists() else package.parent / name
