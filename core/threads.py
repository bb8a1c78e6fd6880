"""Work that releases the GIL, spread over the cores."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

AHEAD = 8  # items for each thread, so that they keep working while results are stored

Item = TypeVar("Item")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(work: Callable[[Item], Result], items: Iterable[Item]) -> Generator[Result]:
    """In order, and in bounded memory. If `items` fails, what came before is given first."""
    pool, pending = ThreadPoolExecutor(threads := cores()), deque[Future[Result]]()
    rest, failure = iter(items), None
    try:
        while True:
            try:
                pending.append(pool.submit(work, next(rest)))
            except StopIteration:
                break
            except Exception as error:
                failure = error
                break
            if len(pending) > AHEAD * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
        if failure:
            raise failure
    finally:
        pool.shutdown(cancel_futures=True)
