"""What only the drawn board says. The sentences that it shares with the text board are the engine's."""

from ilha.formosa_tea.rules.components import SCENTED
from ilha.formosa_tea.rules.process import is_moving
from ilha.formosa_tea.rules.prospects import Prospect, prospect
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.text import words
from ilha.text import Translator


def lines(*said: str) -> str:
    return "\n".join(filter(None, said))


def calls(t: Translator, called: list[tuple[int, int]]) -> str:
    """Whose masters a harvest would move, and how far."""
    return t.sentences(t.say("board.call", seat=t.name(owner), spaces=spaces) for owner, spaces in called)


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
