"""As much of `asyncio` as a pygbag game uses: one coroutine, resumed once for each frame.

The real package brings in logging, sockets and subprocesses, none of which a page can use.
"""

from collections.abc import Coroutine, Generator
from types import coroutine

_games: list[Coroutine[None, None, object]] = []


def run(game: Coroutine[None, None, object]) -> None:
    """As on pygbag's runtime, this only schedules the game."""
    _games.append(game)


@coroutine
def sleep(seconds: float) -> Generator[None, None, None]:
    if seconds:
        raise ValueError("a page can wait only for the next frame, with sleep(0)")
    yield


def advance() -> bool:
    """Run the game up to its next `sleep(0)`. False once it has ended."""
    try:
        _games[0].send(None)
    except StopIteration:
        return False
    return True
