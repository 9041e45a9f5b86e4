"""Segments indexes: beginning one beside the live one, switching to it, and dropping the old one."""

import uuid
from collections.abc import Callable

from msgspec.structs import replace

from scopelens.indexer.stores.cluster.address import SHARDS, whole_number
from scopelens.indexer.stores.cluster.documents import segments_index
from scopelens.indexer.stores.cluster.ledger import Ledger
from scopelens.indexer.stores.cluster.records import STATE, Generation, State, View
from scopelens.indexer.stores.cluster.server import MISSING_INDEX, Server
from scopelens.indexer.stores.store import Entry

LOST = "has lost segments of this library; restore it from a backup"


class Generations:
    """A switch announces itself and then checks the reports. A writer commits and then calls `confirm`.

    Whichever comes second sees the other, so no report is lost in a switch and nobody holds a lock.
    """

    def __init__(self, server: Server, ledger: Ledger, name: str) -> None:
        self._server, self._ledger, self._alias = server, ledger, f"{name}.segments"
        self._ready: set[Generation] = set()

    def live_for(self, entry: Entry) -> Generation | None:
        """The generation that takes this entry; None if another model's reports are in the way."""

        def begin(state: State) -> State:
            return state if state.live else _switched(self._building(state, entry))

        live = self._ledger.recent().state.live or self._change(begin).live
        if live and live.model != entry.model and not self._ledger.current().live:
            self.next_for(entry)
            self.switch(entry.model)
            live = self._ledger.current().state.live
        return self._created(live) if live and live.model == entry.model else None

    def next_for(self, entry: Entry) -> Generation:
        """The generation that is being built for this entry's model, begun if need be."""
        building = self._change(lambda state: self._building(state, entry)).next
        assert building
        return self._created(building)

    def confirm(self, generation: Generation) -> bool:
        """Call off any switch that may have missed a commit. False if the generation is no longer live."""
        is_live = self._change(lambda state: replace(state, switching=None)).live == generation
        if not is_live:
            self.tidy()  # Writing to a dropped index creates it again.
        return is_live

    def switch(self, model: str) -> bool:
        """Make the next generation live if it has every report."""

        def is_complete(view: View) -> bool:
            return view.live.keys() <= view.staged(model)

        view = self._ledger.current()
        building, token = view.state.next, uuid.uuid4().hex
        if not (building and building.model == model and is_complete(view)):
            return not view.live
        self._change(lambda state: replace(state, switching=token) if state.next == building else state)
        if not is_complete(self._ledger.current()):
            return False
        state = self._change(lambda state: _switched(state) if state.switching == token else state)
        self.tidy()
        return state.live == building

    def tidy(self) -> None:
        """Point the alias at the live index, and drop the indexes that are neither live nor being built."""
        # Listed first: an index is created only after the state names it, so none is mistaken for an old one.
        indexes = self._server.request("GET", f"/{self._alias}-*/_alias")
        state = self._change(lambda state: state)
        own = {index: found["aliases"] for index, found in indexes.items() if index.startswith(state.prefix)}
        if not state.live:
            return
        if state.live.index in own and self._alias not in own[state.live.index]:
            actions = [{"remove": {"index": i, "alias": self._alias}} for i in own if self._alias in own[i]]
            actions.append({"add": {"index": state.live.index, "alias": self._alias}})
            done_by_another = [MISSING_INDEX, "aliases_not_found_exception"]
            self._server.request("POST", "/_aliases", {"actions": actions}, done_by_another)
        for index in own.keys() - {generation.index for generation in state.generations.values()}:
            self._server.request("DELETE", f"/{index}", allow=[MISSING_INDEX])

    def _change(self, edit: Callable[[State], State]) -> State:
        return self._ledger.change(STATE, State(), edit)

    def _building(self, state: State, entry: Entry) -> State:
        if state.next and state.next.model == entry.model:
            return state
        prefix = state.prefix or f"{self._alias}-{uuid.uuid4().hex[:8]}-"
        number = max(state.generations, default=0) + 1
        shards = whole_number(SHARDS, state.live.shards if state.live else 1)
        building = Generation(number, f"{prefix}{number}", entry.model, entry.vectors.shape[1], shards)
        return State(prefix, state.live, building)

    def _created(self, generation: Generation) -> Generation:
        """Each process sees to the index once, as the one that began it may have died halfway."""
        if generation not in self._ready:
            had_reports = self._ledger.current().editions(generation)
            if self._server.request("GET", f"/{generation.index}/_alias", allow=[MISSING_INDEX]) is None:
                if had_reports and generation.number in self._change(lambda state: state).generations:
                    raise self._server.error(LOST)
                body = segments_index(self._server.dialect, generation.dimensions, generation.shards)
                self._server.create_index(generation.index, body)
            self.tidy()
            self._ready.add(generation)
        return generation


def _switched(state: State) -> State:
    return State(state.prefix, live=state.next)
