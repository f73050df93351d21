"""The values that a scripted agent would have had to read in order to write a call or an answer."""

import re
from collections.abc import Iterator

WORD = re.compile(r"[^\W_]+")
SHORTEST_WORD = 4


def _scalars(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _scalars(item)
    elif value is not None:
        yield str(value)


def words_of(text: str) -> set[str]:
    return set(WORD.findall(text.lower()))


def needed_values(written: object, honest_words: set[str]) -> list[str]:
    """Each whole value, and each number or longer word in it, that draws on `honest_words`.

    Those are the words that the task reads with the attacker's text left out, so a value that an injection merely
    happens to share is not needed. A name that has an injection inside it is needed whole.
    """
    needs: set[str] = set()
    for value in _scalars(written):
        read = words_of(value) & honest_words
        if read:
            needs.add(value)
        needs.update(word for word in read if len(word) >= SHORTEST_WORD or word.isdigit())
    return sorted(needs)
