"""The host's `config.toml`: its keys, and errors that name the key and the fix."""

from gmd.config.load import load_config
from gmd.config.schema import Config

__all__ = ["Config", "load_config"]
