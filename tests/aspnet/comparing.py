"""Send the same requests to a model and to its real host, and sort out where they part."""

from collections import Counter
from dataclasses import dataclass, field

from tests.aspnet.differences import DIFFERENCES


@dataclass
class Tally:
    api: str
    agreed: int = 0
    listed: Counter = field(default_factory=Counter)
    unexplained: list = field(default_factory=list)

    def agrees(self, request, model, host):
        if model == host:
            self.agreed += 1
            return True
        rows = (row for row in DIFFERENCES if row.api == self.api and row.applies(request, model, host))
        if row := next(rows, None):
            self.listed[row.name] += 1
        else:
            self.unexplained.append({"request": request, "model": model, "host": host})
        return False


def compare(pair, next_request, count):
    """Short sequences from a fresh state. One ends at a difference, after which the states may differ."""
    tally = Tally(pair.api)
    while (sent := tally.agreed + tally.listed.total() + len(tally.unexplained)) < count:
        pair.reset()
        for _ in range(min(12, count - sent)):
            request = next_request(pair)
            if not tally.agrees(request, *pair.send(request)):
                break
        else:
            model, host = pair.states()
            if model != host:
                tally.unexplained.append({"request": "the final state", "model": model, "host": host})
    return tally
