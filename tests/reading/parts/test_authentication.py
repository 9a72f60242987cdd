import pytest

from gmd.reading.letter import read_letter


def failed(*fields):
    return read_letter(
        "".join(f"Authentication-Results: {field}\n" for field in fields).encode()
    ).dmarc_failed


@pytest.mark.parametrize(
    "field",
    [
        "mx; spf=pass; dkim=pass; dmarc=fail",
        "mx 1; dmarc (policy (none)) / 1 =\n\t(so) FAIL header.from=example.com",
        "dkim=none (not signed) header.d=none;dmarc=fail action=none",
        "mx; spf=fail smtp.mail=a@example.com; dkim=fail",
        "mx; spf=softfail; dkim=none; iprev=pass",
        "mx; spf=fail; dkim=fail; dmarc=none",
        "mx; spf=fail; dmarc=temperror",
        'mx; spf=fail (dkim=pass) reason="; dmarc=pass" smtp.mailfrom=dkim=pass@example.com',
        'mx; spf=none reason="(" ; dmarc=fail (x)',
        'mx; spf=none (of "a(@example.com); dmarc=fail',
        "mx; " + "(" * 200_000,
    ],
    ids=lambda field: field[:60],
)
def test_a_failure_counts_whatever_another_field_says(field):
    assert failed(field)
    assert failed("mx; spf=pass; dkim=pass; dmarc=pass", field)


@pytest.mark.parametrize(
    "field",
    [
        "mx; none",
        "mx; arc=pass (i=1 (a\\) b) dmarc=fail); dmarc=pass",
        'mx; dkim=pass reason="not \\" dmarc=fail "',
        "mx; spf=pass smtp.mailfrom=dmarc=fail@example.com policy.dmarc=fail",
        "mx; spf=fail; dkim=pass",
        "mx; dkim=fail header.d=list.example; dkim=pass header.d=example.com",
        "mx; spf=fail; dkim=fail; dmarc=pass",
        "mx; spf=temperror; dkim=none",
    ],
)
def test_these_hold_no_letter(field):
    assert not failed(field)
