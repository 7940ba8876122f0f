import os
import random
from collections import Counter

import pytest

import ilha
from ilha_web.features.online.protocol.forks import forks_of
from ilha_web.features.online.protocol.game_actions import Ask, Undo
from ilha_web.features.online.protocol.seat_actions import Reclaim
from run_length import short_or_full
from web.features.online.simulation import Simulation

BATCHES, GAMES_IN_A_BATCH = short_or_full((1, 30), (10, 100))
MUST_HAPPEN = {
    "sleep",
    "emptied relay",
    "lost Sit",
    "lost Undo",
    "takeover",
    "undo",
    "agreed take-back",
    "fork",
    "reclaim",
    "trimmed log",
    "late",
    "resigned",
    "abandoned",
}


def assert_nothing_is_lost_silently(device, room):
    """A person's decision is in the room's game, or was taken back, or is in a fork that is shown."""
    shown = [
        *(node.state.position.game for node in room.log.line),
        *(fork.game for fork in device.room.forks()),
    ]
    for node in device.decided:
        if node.state.games < room.state.games:
            continue
        if not any(kept.entry.id == node.entry.id for kept in room.log.line):
            moves = node.state.choice.position.game.moves
            is_shown = any(game.moves[: len(moves)] == moves for game in shown)
            assert is_shown or any(later.state.position.count < len(moves) for later in node.branch())


@pytest.mark.parametrize("batch", range(BATCHES))
def test_all_devices_end_on_one_record(batch, monkeypatch):
    seen = Counter()
    monkeypatch.setattr(os, "urandom", random.Random(batch).randbytes)  # The draws are seeded too.
    for seed in range(batch * GAMES_IN_A_BATCH, (batch + 1) * GAMES_IN_A_BATCH):
        simulation = Simulation(seed).run()
        rooms = [device.room for device in simulation.devices]
        (code,) = {room.state.game().code() for room in rooms}
        ((is_abandoned, incidents),) = {(room.state.is_abandoned, room.state.incidents) for room in rooms}
        assert ilha.load(code).is_over != is_abandoned, seed
        seen.update([incident.kind for incident in incidents] + ["abandoned"] * is_abandoned)
        assert len({room.state.seats for room in rooms}) == 1, seed
        (forks,) = {tuple(fork.id for fork in forks_of(room.log)) for room in rooms}
        for device in simulation.devices:
            assert not device.sync.unsent, seed
            assert_nothing_is_lost_silently(device, rooms[0])
        line = rooms[0].log.line
        seen += simulation.seen
        seen["fork"] += len(forks)
        seen["takeover"] += sum(bool(node.revokes) for node in line)
        seen["undo"] += sum(isinstance(node.action, Undo) for node in line)
        seen["agreed take-back"] += sum(
            isinstance(verdict.proposal.motion, Ask)
            for node in line
            if (verdict := node.state.verdict) and verdict.is_carried
        )
        seen["reclaim"] += sum(isinstance(node.action, Reclaim) for node in line)
        seen["trimmed log"] += rooms[0].log.root.state.games > 1
    assert set(+seen) >= MUST_HAPPEN
