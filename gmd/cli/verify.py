from argparse import Namespace

from gmd.base.toml import read_text
from gmd.record import verify as verification

MAX_BYTES = 50_000_000


def verify(arguments: Namespace) -> int:
    result = verification.verify(read_text(arguments.file, MAX_BYTES), arguments.seal)
    print(f"Seal: {result.seal}")
    print(f"Nights recomputed: {result.nights}. Lots recomputed: {result.lots}.")
    print(f"Roles pinned by the host: {', '.join(result.pinned) or 'none'}.")
    for title, lines in (
        ("The host's interventions", result.interventions or ("none",)),
        ("Not proved", result.caveats),
        ("Faults", result.faults),
    ):
        if lines:
            print(f"{title}:", *lines, sep="\n  ")
    if result.ok:
        print("Verified: the deal, the lots and the nights follow from the seed and the orders.")
    else:
        print(
            "FAILED." if result.faults else "Not verified in full: another engine version played this game."
        )
    return 0 if result.ok else 1
