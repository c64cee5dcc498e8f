"""Short hashes. They name and seal what users have stored, so the method must never change."""

import hashlib


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
