"""The letter inside an opaque S/MIME signature (RFC 8551). The signature is not checked."""

_IS_HIGH = bytes(byte >> 7 for byte in range(256))
_LONGER_THAN_A_LINE = b"\1" * 1000


def signed_content(data: bytes) -> bytes:
    """The MIME entity that was signed; empty if `data` is encrypted or damaged."""
    from asn1crypto.cms import ContentInfo

    # No letter holds such a run, and asn1crypto would read it as one number, in quadratic time.
    if _LONGER_THAN_A_LINE in data.translate(_IS_HIGH):
        return b""
    try:
        wrapper = ContentInfo.load(data)
        if wrapper["content_type"].native != "signed_data":
            return b""
        content = wrapper["content"]["encap_content_info"]["content"].native
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return b""
    return content if isinstance(content, bytes) else b""
