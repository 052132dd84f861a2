"""What the labs share: the reader's moves go in, and what to show comes out as codes and values."""

from abc import ABC, abstractmethod

from apilab.core.http import Request
from apilab.core.schema import Json
from apilab.livraria.session import Exchange, Session

Fields = dict[str, str]


def said(code: str, tone: str = "plain", **values: object) -> Json:
    return {"code": code, "tone": tone, "values": values}


class Lab(ABC):
    def __init__(self, design: str) -> None:
        self.session = Session(design)
        self.log: list[list[Json]] = []
        """What each move came to."""
        self.filled: Fields = {}
        """The form fields that the last move wrote to."""

    @abstractmethod
    def allowed(self) -> list[str]: ...

    @abstractmethod
    def make(self, move: str, fields: Fields) -> list[Json]: ...

    @abstractmethod
    def slots(self) -> dict[str, Json]:
        """The state on show, by the name of its place."""

    def play(self, moves: list[Json]) -> Json:
        """Each move is {"do", "fields"}. One out of turn, as a double click makes, is passed over."""
        for move in moves:
            self.filled = {}
            if move["do"] in self.allowed():
                self.log.append(self.make(move["do"], move["fields"]))
        return {"slots": self.slots(), "allowed": self.allowed(), "filled": self.filled, "log": self.log}

    def send(self, request: Request, pause: bool = False) -> Exchange:
        self.session.apply({"do": "send", "request": request._asdict(), "pause": pause})
        return self.session.exchanges[-1]

    def resume(self, exchange: Exchange) -> None:
        self.session.apply({"do": "resume", "number": exchange.number})
