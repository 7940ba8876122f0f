"""What the hill, the factories and the harbour sound like."""

from ilha.core.message import Event
from ilha.formosa_tea.rules import events
from ilha_web.table.sound import COINS, Sound, Voice, bell, delayed, knock, notes, rustle

_LEAVES = rustle(0, 0.13, 0.22)
_FIRE = (
    Voice("noise", (), 0.7, 0, 0.3, 0.15, (300, 500)),
    *(Voice("noise", (), 0.03, start, 0.2, band=(2600,)) for start in (0.1, 0.17, 0.34, 0.39, 0.55)),
)
_KETTLE = (
    Voice("noise", (), 1.1, 0, 0.06, 0.5, (2000, 3600), 2),
    Voice("sine", (1300, 1750, 1900, 1860), 1.0, 0.15, 0.035, 0.55),
)
_POURING = (
    Voice("noise", (), 0.8, 0, 0.25, 0.2, (700, 1100, 1700), 5),
    *delayed(bell(2100, 0.3), 0.7),
)
_SHIPS_BELL = (
    *bell(880),
    *delayed(bell(880), 0.28),
    Voice("noise", (), 1.6, 0.1, 0.14, 0.7, (400, 900, 350)),
)
_CART = (*knock(240), *delayed(knock(200), 0.13), *delayed(COINS, 0.26))
_CRICKETS = tuple(
    Voice("sine", (4300,), 0.04, 0.42 * chirp + 0.05 * pulse, 0.025)
    for chirp in range(3)
    for pulse in range(3)
)
_BIRDS = tuple(Voice("sine", (2300, 3400, 2700), 0.13, start, 0.05, 0.03) for start in (0, 0.17, 0.5))

_SOUNDS: dict[type[Event], Sound] = {
    events.Picked: _LEAVES,
    events.BudTaken: rustle(0, band=6000),
    events.BudLaid: rustle(0, band=6000),
    events.BatchStarted: _FIRE,
    events.ScentingStarted: _FIRE,
    events.MasterMoved: knock(330),
    events.Rushed: (*knock(330), *delayed(knock(370), 0.08), *delayed(knock(420), 0.16)),
    events.BatchFinished: _KETTLE,
    events.ScentingFinished: _POURING,
    events.Exported: _SHIPS_BELL,
    events.SoldAtHome: _CART,
    events.TechRose: notes(440, 587, apart=0.07),
    events.WorkEnded: (*_CRICKETS, *delayed(bell(196, 2.5), 1.4)),  # A gong, as the event's card turns.
    events.LeavesGrew: _BIRDS,
}


def sound(event: Event) -> Sound:
    return _SOUNDS.get(type(event), ())
