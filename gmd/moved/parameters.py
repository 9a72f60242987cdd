"""Lets a function whose parameters were renamed be called with their old names too."""

from functools import wraps
from inspect import isclass, isfunction, ismethod, ismodule, signature, unwrap
from typing import Any

from gmd.moved.table import PARAMETERS


def accept_old_parameters(value: Any) -> Any:
    """A function is wrapped. A module or a class is changed in place, so that it stays the same object."""
    if ismodule(value) or isclass(value):
        home = value.__name__ if ismodule(value) else value.__module__
        for name, member in list(vars(value).items()):
            own = (isfunction(member) or (isclass(member) and ismodule(value))) and member.__module__ == home
            if own and (accepting := accept_old_parameters(member)) is not member:
                setattr(value, name, accepting)
        return value
    return _wrapped(value) if isfunction(unwrap(value)) and not ismethod(value) else value


def _wrapped(function: Any) -> Any:
    today = signature(function)
    old_names = {
        name: old
        for name in today.parameters
        if (old := PARAMETERS.get(f"{function.__qualname__} {name}") or PARAMETERS.get(name))
    }
    new_names = {old: name for name, old in old_names.items()}
    if not new_names:
        return function

    @wraps(function)
    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **{new_names.get(name, name): value for name, value in keywords.items()})

    parts = [part.replace(name=old_names.get(name, name)) for name, part in today.parameters.items()]
    vars(wrapper)["__signature__"] = today.replace(parameters=parts)
    return wrapper
