"""Who has which place in one round, worked out with none of the engine's code.

It keeps a proof of every line that was ever claimed, with the calls that stood at that moment. A
call that is taken back never happened: a proof needs its own calls, and ranks by the rest.
"""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Call:
    symbol: str


@dataclass(frozen=True)
class Proof:
    who: str
    needs: frozenset
    after: tuple


def lines_of(cells):
    size = len(cells)
    lines = list(cells)
    if size != 9:
        lines += zip(*cells, strict=True)
        lines += [[cells[at][at] for at in range(size)], [cells[at][~at] for at in range(size)]]
    return [set(filter(None, line)) for line in lines]


class Oracle:
    def __init__(self):
        self.calls, self.proofs, self.lot = [], [], None

    def call(self, symbol):
        self.calls.append(Call(symbol))

    def take_back_call(self):
        gone = self.calls.pop()
        self.forget(lambda proof: gone in proof.needs)

    def forget(self, is_void):
        self.proofs = [proof for proof in self.proofs if not is_void(proof)]
        if self.lot and self.lot[0] not in self.ranks():
            self.lot = None

    def claim(self, who, cells, crossed=None, came_at=0):
        """`crossed` is the calls that a phone has marked. Paper has them all."""
        calls = {call.symbol: call for call in self.calls if crossed is None or call in crossed}
        for line in lines_of(cells):
            needs = frozenset(map(calls.get, line))
            if None not in needs and needs.intersection(self.calls[came_at:]):
                self.proofs.append(Proof(who, needs, tuple(self.calls)))

    def has_line(self, cells):
        symbols = {call.symbol for call in self.calls}
        return any(line <= symbols for line in lines_of(cells))

    def ranks(self):
        ranks, standing = {}, set(self.calls)
        for proof in self.proofs:
            rank = len(standing.intersection(proof.after))
            ranks[proof.who] = min(rank, ranks.get(proof.who, rank))
        return ranks

    def places(self):
        ranks = self.ranks()
        if self.lot:
            drawn, among = self.lot
            if all(who in among for who, rank in ranks.items() if rank <= ranks[drawn]):
                ranks[drawn] = -1
        steps = sorted(set(ranks.values()))
        return {who: steps.index(rank) + 1 for who, rank in ranks.items()}

    def firsts(self):
        return {who for who, place in self.places().items() if place == 1}
