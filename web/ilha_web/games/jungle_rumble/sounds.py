"""What the clearing and the villages sound like."""

from ilha.core.message import Event
from ilha.jungle_rumble.rules import events
from ilha_web.table.sound import COINS, Sound, Voice, bell, delayed, knock, rustle


def _mew(*pitch: float, seconds: float) -> Sound:
    """A cat's voice is a buzz, heard through a mouth that opens and closes again."""
    return (
        Voice("sawtooth", pitch, seconds, 0, 0.16, 0.4 * seconds, (1100, 2300, 1500, 900), 3),
        Voice("triangle", pitch, seconds, 0, 0.04, 0.3 * seconds),
    )


_WAKING = _mew(620, 880, seconds=0.24)
_HELLO = _mew(560, 820, 760, 540, seconds=0.6)
_HUNGRY = _mew(520, 600, 470, 330, seconds=0.95)
_PURR = tuple(Voice("noise", (), 0.05, 0.04 * pulse, 0.5, 0.012, (170,), 2) for pulse in range(14))
_DRUM = (*knock(130), *delayed(knock(170), 0.14))
_SPADE = (*rustle(0, band=1300), *delayed(knock(140), 0.12))
_WATER = (
    Voice("noise", (), 0.9, 0, 0.12, 0.25, (900, 1500, 1000), 1.5),
    *(
        Voice("sine", (pitch, 1.7 * pitch), 0.09, 0.11 * at, 0.06)
        for at, pitch in enumerate((520, 760, 610, 900, 560, 820))
    ),
)

_SOUNDS: dict[type[Event], Sound] = {
    events.Woke: _WAKING,
    events.Rested: _PURR,
    events.RestedForFood: _PURR,
    events.CardTaken: _DRUM,
    events.Idled: _mew(480, 400, seconds=0.4),
    events.FieldLaid: _SPADE,
    events.RiverLaid: _WATER,
    events.HelperHired: _HELLO,
    events.ShopOpened: (*bell(1570, 0.6), *delayed(_WAKING, 0.2)),
    events.Sold: COINS,
    events.Dismissed: _HUNGRY,
    events.Starved: _HUNGRY,
    events.EndTriggered: (*bell(392, 2), *delayed(bell(392, 2), 0.6), *delayed(bell(392, 2.5), 1.2)),
}


def sound(event: Event) -> Sound:
    if isinstance(event, events.Gathered):
        return COINS if event.good == "gold" else rustle(0, 0.12, band=2600)
    return _SOUNDS.get(type(event), ())
