"""The five exercises. Each is judged by what the reader's requests did to the model."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from apilab.core.http import header
from apilab.core.scheduler import explore
from apilab.core.schema import Json
from apilab.livraria.binding import query_int
from apilab.livraria.catalogue import catalogue
from apilab.livraria.designs import DESIGNS
from apilab.livraria.races import two_edits
from apilab.livraria.session import Exchange, Session

Goals = dict[str, bool]


def overposting(session: Session) -> Goals:
    original = catalogue()[0]
    overwritten = any(
        write.before
        and write.after
        and write.before.id == original.id
        and write.after.shown() != original.shown()
        for exchange in _answered(session, "POST", 201)
        if "tipo" in _body(exchange)
        for write in exchange.writes
    )
    with_dto = Session("artigo")
    for exchange in session.exchanges:
        with_dto.shop.answer(exchange.request)
    return {
        "overwritten": overwritten,
        "whole": overwritten and with_dto.shop.store.products.get(1) == original,
    }


def cursor_walk(session: Session) -> Goals:
    pages = [exchange for exchange in _answered(session, "GET", 200) if "proximoCursor" in _body(exchange)]
    # Only the latest walk counts, so that earlier tries do no harm.
    starts = [index for index, page in enumerate(pages) if (query_int(page.request, "depoisDe") or 0) <= 0]
    walk = pages[starts[-1] :] if starts else []
    seen = Counter(item["id"] for page in walk for item in _body(page)["itens"])
    deletions = [exchange.number for exchange in _answered(session, "DELETE", 204)]
    return {
        "reached_end": bool(walk) and _body(walk[-1])["proximoCursor"] is None,
        "deleted_midway": bool(walk)
        and any(walk[0].number < number < walk[-1].number for number in deletions),
        "each_once": set(seen.values()) == {1} and seen.keys() >= session.shop.store.products.keys(),
    }


def repetition(session: Session) -> Goals:
    effects: dict[tuple[str, str, str], list[bool]] = {}
    for exchange in (exchange for exchange in session.exchanges if exchange.response):
        method, target, _, body = exchange.request
        changed = any(
            before and (not after or after.estoque != before.estoque) for before, after in exchange.writes
        )
        effects.setdefault((method, target, "".join(body.split())), []).append(changed)

    def repeated(method: str, twice: list[bool]) -> bool:
        return any(key[0] == method and changes[:2] == twice for key, changes in effects.items())

    return {"delete_once": repeated("DELETE", [True, False]), "put_twice": repeated("PUT", [True, True])}


def lost_update(session: Session) -> Goals:
    # Two saves that passed the same precondition, the later over what the earlier had changed.
    first_save: dict[tuple[int, str], Exchange] = {}
    for exchange in _answered(session, "PUT", 200):
        tag = header(exchange.request.headers, "If-Match") or ""
        earlier = first_save.setdefault((_body(exchange)["id"], tag), exchange)
        if _overlapped(earlier, exchange):
            bodies = [
                {name: _body(save)[name] for name in ("titulo", "preco")} for save in (earlier, exchange)
            ]
            runs, cut_short = explore(two_edits(DESIGNS["final"], bodies))
            return {"lost": True, "closed": not cut_short and not any(race.broken() for _, race in runs)}
    return {"lost": False, "closed": False}


def _overlapped(one: Exchange, other: Exchange) -> bool:
    first, second = sorted(
        (one.writes[0], other.writes[0]), key=lambda write: write.after.versao if write.after else 0
    )
    states = [product and product.shown() for product in (first.before, first.after, second.after)]
    return second.before == first.after and states[0] != states[1] != states[2]


def retried_sale(session: Session) -> Goals:
    outcomes = session.shop.keys.outcomes
    return {goal: goal in outcomes for goal in ("replayed", "other_body", "in_progress", "expired")}


def _answered(session: Session, method: str, status: int) -> list[Exchange]:
    return [
        exchange
        for exchange in session.exchanges
        if exchange.request.method == method and exchange.response and exchange.response.status == status
    ]


def _body(exchange: Exchange) -> Json:
    return dict(exchange.response.body) if exchange.response else {}


class Exercise(NamedTuple):
    design: str
    goals: Callable[[Session], Goals]


EXERCISES = {
    1: Exercise("entidade", overposting),
    2: Exercise("final", cursor_walk),
    3: Exercise("entidade", repetition),
    4: Exercise("artigo", lost_update),
    5: Exercise("final", retried_sale),
}
