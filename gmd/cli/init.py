from argparse import Namespace

from gmd.base.errors import GmdError
from gmd.base.resources import resource


def init(arguments: Namespace) -> int:
    try:
        with arguments.config.open("xb") as file:
            file.write(resource("config.example.toml").read_bytes())
    except FileExistsError:
        raise GmdError(
            f"{arguments.config} exists already and is left as it is; -c names another file"
        ) from None
    print(f"Wrote {arguments.config}. Fill in its [host] and [mail], set GMD_PASSWORD, and run `gmd check`.")
    return 0
