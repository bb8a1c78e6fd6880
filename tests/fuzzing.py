"""What the fuzz tests share. FUZZ=20 makes them twenty times as long, with a new seed each time."""

import os
import re
import traceback
from contextlib import contextmanager
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from core.errors import InputError

OURS = tuple(f"{each}/" for each in Path(__file__).parents[1].glob("[a-z]*"))
TIMES = int(os.environ.get("FUZZ", "0"))
AWKWARD = [
    *(
        "",
        " ",
        "0",
        "-1",
        "1e999",
        "-1e308",
        "nan",
        "inf",
        "9" * 30,
        "1e-320",
        "0.0000001",
        "٣",
        "²",
    ),
    *("null", "[]", "{}", "true", '"', "'", ",", ";", "\t", "\n", "\r", "\0", "\ufeff", "<", "%s"),
    *(
        "9999-12-31",
        "0001-01-01",
        "2024-02-30",
        "1677-01-01T00:00+23:59",
        "24:00",
        "1+2+3",
        "(",
        "\\",
    ),
    "x" * 600,
]


def runs(examples):
    return settings(
        max_examples=examples * (TIMES or 1),
        derandomize=not TIMES,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def damaged(content, chance):
    """A few bytes changed or cut, or a few words swapped for awkward ones."""
    for _ in range(chance.randint(1, 4)):
        at, how = chance.randint(0, len(content)), chance.random()
        words = [*re.finditer(rb"[\w.:-]+", content[:20_000])]
        if how < 0.6 and words:
            start, end = chance.choice(words).span()
            other = chance.choice(AWKWARD).encode() if how < 0.5 else chance.choice(words)[0]
            content = content[:start] + other + content[end:]
        elif how < 0.9:
            at = chance.choice([at, at % 700])  # headers decide most
            content = content[:at] + chance.randbytes(1) + content[at + 1 :]
        else:
            content = content[:at] + content[at + chance.choice([1, 50, 10**6]) :]
    return content


chances = st.randoms(use_true_random=True)


class Crashes(dict):
    """One for each line that raised, so that a run shows them all."""

    @contextmanager
    def noted(self, given):
        try:
            yield
        except InputError:
            pass
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in Rust is no Exception
            frames = traceback.extract_tb(error.__traceback__)
            ours = [each for each in frames if each.filename.startswith(OURS)][-1]
            place = f"{ours.filename}:{ours.lineno} {type(error).__name__}"
            self.setdefault(place, f"{str(error)[:200]}\n    from {given!r:.500}")

    def check(self):
        assert not self, "\n".join(f"{place}: {cause}" for place, cause in self.items())
