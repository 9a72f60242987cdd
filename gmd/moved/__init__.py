"""Keeps the import paths and names of released versions working, by the table in `table.py`.

An old path imports today's module itself, not a copy. Nothing in gmd uses an old name.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from gmd.moved.table import MODULES, NAMES


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _OldPathLoader())  # type: ignore[arg-type]  # importlib.abc is slow to import
        if name in NAMES and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _OldNamesLoader(spec.loader)  # type: ignore[assignment]
            return spec
        return None


class _OldPathLoader:
    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        from gmd.moved.parameters import accept_old_parameters

        module = import_module(MODULES[placeholder.__name__])
        sys.modules[placeholder.__name__] = accept_old_parameters(module)


class _OldNamesLoader:
    """Loads a module as usual, then gives it and its classes their old names."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        names = NAMES[module.__name__]

        def old_name(name: str) -> Any:
            if name not in names:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return _resolve(names[name], module)

        vars(module)["__getattr__"] = old_name
        for name, target in names.items():
            owner, dot, attribute = name.partition(".")
            if dot:
                setattr(getattr(module, owner), attribute, _OldAttribute(target))


class _OldAttribute:
    def __init__(self, target: str) -> None:
        self._target = target

    def __get__(self, instance: object, owner: type) -> Any:
        if ":" in self._target:
            return _resolve(self._target, owner).__get__(instance, owner)
        return _resolve(self._target, owner if instance is None else instance)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self._target, value)


def _resolve(target: str, home: object) -> Any:
    from gmd.moved.parameters import accept_old_parameters

    module, _, name = target.rpartition(":")
    return accept_old_parameters(getattr(import_module(module) if module else home, name))
