from argparse import Namespace

from gmd.base.language import tr
from gmd.base.toml import read_text
from gmd.record import verify as verification

MAX_BYTES = 50_000_000


def verify(arguments: Namespace) -> int:
    result = verification.verify(read_text(arguments.file, MAX_BYTES), arguments.seal)
    print(tr("Seal: {seal}", seal=result.seal))
    print(tr("Nights recomputed: {nights}. Lots recomputed: {lots}.", nights=result.nights, lots=result.lots))
    print(tr("Roles pinned by the host: {nicks}.", nicks=", ".join(result.pinned) or tr("none")))
    for title, lines in (
        (tr("The host's interventions"), result.interventions or (tr("none"),)),
        (tr("Not proved"), result.caveats),
        (tr("Faults"), result.faults),
    ):
        if lines:
            print(f"{title}:", *lines, sep="\n  ")
    if result.ok:
        print(tr("Verified: the deal, the lots and the nights follow from the seed and the orders."))
    else:
        print(
            tr("FAILED.")
            if result.faults
            else tr("Not verified in full: another engine version played this game.")
        )
    return 0 if result.ok else 1
