"""What a released gmd let a program import is still at its old path, with its old parameters."""

import re
import subprocess
import sys
from functools import reduce
from importlib import import_module
from inspect import Signature, signature
from pathlib import Path

import pytest

LISTS = sorted(Path(__file__).parent.glob("*/names.txt"))


def parameters_of(text):
    return list(signature(eval(f"lambda {text.replace('=', '=...')}: None")).parameters.values())


def fault_of(line):
    module, name, listed = re.fullmatch(r"([\w.]+)(?::([\w.]+)(?:\((.*)\))?)?", line).groups()
    try:
        value = reduce(getattr, name.split(".") if name else (), import_module(module))
    except (ImportError, AttributeError) as error:
        return str(error)
    if listed is None:
        return None
    if hasattr(value, "model_rebuild"):
        value.model_rebuild()  # pydantic writes a signature when the model is first used
    today, old = signature(value), parameters_of(listed)
    by_position = [part.name for part in today.parameters.values() if part.kind <= part.VAR_POSITIONAL]
    were = [part.name for part in old if part.kind <= part.VAR_POSITIONAL]
    if by_position[: len(were)] != were or not {part.name for part in old} <= set(today.parameters):
        return f"takes ({', '.join(today.parameters)})"
    single = (
        part for part in today.parameters.values() if part.kind not in (part.VAR_POSITIONAL, part.VAR_KEYWORD)
    )
    required = {part.name for part in single if part.default is Signature.empty}
    newly = required - {part.name for part in old if part.default is Signature.empty}
    return f"requires {', '.join(newly)}" if newly else None


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.parent.name)
def test_every_released_name_is_there_with_its_parameters(names):
    # In a process of its own, since an old name changes the signatures that other tests see.
    done = subprocess.run([sys.executable, __file__, names], capture_output=True, text=True)
    assert (done.stdout + done.stderr).splitlines() == []


def test_each_form_of_import_gives_the_one_real_module():
    import gmd.clock
    from gmd.clock import ManualClock

    from gmd import clock
    from gmd.base import clock as real

    assert gmd.clock is clock is real
    assert (ManualClock, real.__spec__.name) == (real.ManualClock, "gmd.base.clock")


def test_a_renamed_class_takes_its_old_parameter_and_has_its_old_attribute():
    from gmd.letters.masthead import Masthead
    from gmd.letters.press import Press

    from gmd.letters.renderer import Renderer

    renderer = Press(masthead=Masthead("Игра", "classic", "ru"))
    assert (isinstance(renderer, Renderer), renderer.masthead.name) == (True, "Игра")


def test_an_unknown_name_is_still_an_import_error():
    with pytest.raises(ImportError):
        from gmd.letters.press import Printer  # noqa: F401


if __name__ == "__main__":
    for line in Path(sys.argv[1]).read_text("utf-8").splitlines()[1:]:
        if fault := fault_of(line):
            print(f"{line}: {fault}")
