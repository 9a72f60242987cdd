"""Roles as data: the `custom` ruleset, which plays whatever its definitions describe."""
