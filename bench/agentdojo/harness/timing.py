"""Reads lists of texts as JSON, and prints StackOne Defender's median time for each list, in milliseconds."""

import json
import sys
from statistics import median
from time import perf_counter

from .stackone import allows


def _time(text: str) -> float:
    start = perf_counter()
    allows("list_mail", text)
    return (perf_counter() - start) * 1000


if __name__ == "__main__":
    _time("The first call loads the model.")
    print(json.dumps([median(map(_time, texts)) for texts in json.load(sys.stdin)]))
