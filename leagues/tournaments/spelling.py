"""Names as people look for them: whatever the accents, the umlauts and the order of words."""

import re
from functools import lru_cache

from anyascii import anyascii

from clubs.names import fold_umlauts


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Müller, Mueller and Muller give the same, and so do Yılmaz and yilmaz."""
    return fold_umlauts(anyascii(text))


def words_in(text: str) -> list[str]:
    return sorted(re.findall(r"\w+", plain(text).replace("'", "")))


def fits(wanted: str, text: str) -> bool:
    """Tell whether each word that was typed is part of the text."""
    whole = re.sub(r"\W", "", plain(text))
    words = words_in(wanted)
    return all(word in whole for word in words) if words else wanted.strip() in text
