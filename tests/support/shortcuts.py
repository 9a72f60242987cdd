"""Spares the games under test the work that is the same in each, or that only a power cut would show.

A `gmd` run as a process of its own, and a `Database` opened outside such a game, take no shortcut.
"""

from sqlalchemy.util import LRUCache

from gmd.store import database, files, migrations

_create_engine, _upgrade, _make_durable = database.create_engine, migrations.upgrade, files.make_durable
_compiled, _dialects, _empty_database = LRUCache(2000), {}, []


def take(patch):
    patch.setattr(database, "create_engine", _engine_that_shares_compiled_sql)
    patch.setattr(migrations, "upgrade", _upgrade_an_empty_database_once)
    patch.setattr(files, "make_durable", _make_durable_but_for_a_power_cut)


def _engine_that_shares_compiled_sql(*arguments, **options):
    engine = _create_engine(*arguments, execution_options={"compiled_cache": _compiled}, **options)
    engine.dialect = _dialects.setdefault(engine.name, engine.dialect)  # it is a part of the cache's key
    return engine


def _upgrade_an_empty_database_once(connection):
    sqlite = connection.connection.driver_connection
    if files.tables_of(sqlite):
        _upgrade(connection)
    elif _empty_database:
        for statement in _empty_database:
            sqlite.execute(statement)
    else:
        _upgrade(connection)
        _empty_database.extend(line for line in sqlite.iterdump() if line.startswith(("CREATE", "INSERT")))


def _make_durable_but_for_a_power_cut(connection):
    _make_durable(connection)
    connection.execute("PRAGMA synchronous=OFF")
