"""What only the drawn board says. The sentences that it shares with the text board are the engine's."""

from ilha.formosa_tea.rules.components import SCENTED, TRACKS
from ilha.formosa_tea.rules.process import harvest_calls, is_moving
from ilha.formosa_tea.rules.prospects import Prospect, prospect
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.text import words
from ilha.text import Translator


def lines(*said: str) -> str:
    return "\n".join(filter(None, said))


def calls(t: Translator, state: TeaState, seat: int, row: int) -> str:
    """What the seat's harvest in the row would do to the masters beside it."""
    track, called = t.term("track", TRACKS[row]), harvest_calls(state, seat, row)
    if not called:
        return t.say("board.calls-nobody", track=track)
    moves = t.join(t.say("board.call", seat=t.name(owner), spaces=spaces) for owner, spaces in called)
    return t.say("board.calls", track=track, moves=moves)


def promise(t: Translator, promised: Prospect) -> str:
    return (
        t.term("grade", promised.grade) if promised.grade else t.say("board.points", points=promised.points)
    )


def batch(t: Translator, state: TeaState, seat: int, track: str) -> str:
    estate, promised = state.estates[seat], prospect(state, seat, track)
    said = words.batch(t, state, estate, track, estate.batches[track])
    if track == SCENTED:
        hope = is_moving(state, seat, track) and t.say("board.scented-heading", points=promised.points)
        return lines(said, hope or "")
    return lines(said, t.say("board.good-scores", points=promised.points) if promised.points else "")
