"""Spares the games under test the work that is the same in each, or that only a power cut would show.

A `gmd` run as a process of its own, and a `Database` opened outside such a game, take no shortcut.
"""

from contextlib import contextmanager

import pytest
from sqlalchemy.util import LRUCache

from gmd.config import theme
from gmd.moderator import service
from gmd.store import database, files

_create_engine, _create_tables, _make_durable = (
    database.create_engine,
    database.create_tables,
    files.make_durable,
)
_compiled, _dialects, _empty_database = LRUCache(2000), {}, []


@contextmanager
def taken():
    with pytest.MonkeyPatch.context() as patch:
        _take(patch)
        yield


def _take(patch):
    patch.setattr(database, "create_engine", _engine_that_shares_compiled_sql)
    patch.setattr(database, "create_tables", _create_tables_from_a_dump)
    patch.setattr(files, "make_durable", _make_durable_but_for_a_power_cut)


def keep_the_dictionary(patch):
    """gmd frees it after each use, and loading it again would be most of many a test."""
    for module in (service, theme):
        patch.setattr(module, "put_dictionary_away", lambda: None)


def _engine_that_shares_compiled_sql(*arguments, **options):
    engine = _create_engine(*arguments, execution_options={"compiled_cache": _compiled}, **options)
    engine.dialect = _dialects.setdefault(engine.name, engine.dialect)  # it is a part of the cache's key
    return engine


def _create_tables_from_a_dump(connection, version):
    sqlite = connection.connection.driver_connection
    if _empty_database:
        for statement in _empty_database:
            sqlite.execute(statement)
    else:
        _create_tables(connection, version)
        _empty_database.extend(line for line in sqlite.iterdump() if line.startswith(("CREATE", "INSERT")))


def _make_durable_but_for_a_power_cut(connection):
    _make_durable(connection)
    connection.execute("PRAGMA synchronous=OFF")
