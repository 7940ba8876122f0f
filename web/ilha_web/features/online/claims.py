"""Taking a seat, or asking for one, once the relays have been heard and the device's key is stored."""

from typing import NamedTuple

from ilha_web.features.online.protocol.room import Room

ANY_SEAT = -1


class Claim(NamedTuple):
    """A seat that the person at this device wants."""

    seat: int  # It may be ANY_SEAT.
    name: str = ""
    is_takeover: bool = False
    needs_storage: bool = True  # It is False once they have been warned, and want the seat anyway.


def open_seats(room: Room) -> list[int]:
    """The seats that this device could take now."""
    state, is_opener = room.state, room.log.is_opener(room.key)
    free = (number for number, seat in enumerate(state.seats) if seat.is_free)
    return [] if room.invitation.is_for_watching else [n for n in free if n != state.host_seat or is_opener]


def any_seat(room: Room, name: str) -> int | None:
    """The open seat that has this name, or else one with no name. It is never one meant for somebody else."""
    state, seats = room.state, open_seats(room)
    named = [n for n, seat in enumerate(state.seats) if name and seat.name.casefold() == name.casefold()]
    if named:  # If it is taken, its player has probably come on another device, and wants to take it over.
        return next((seat for seat in named if seat in seats), None)
    # Until the opener's seat is known, any seat might be theirs.
    is_host_known = state.host_seat is not None or state.holders() or room.log.is_opener(room.key)
    unnamed = [seat for seat in seats if is_host_known and not state.seats[seat].name]
    return next(iter(unnamed), None)


def make_claim(room: Room, claim: Claim) -> bool:
    """Writes the claim. Returns whether the seat is now this device's, or has been asked for."""
    seat = any_seat(room, claim.name) if claim.seat == ANY_SEAT else claim.seat
    if seat is None:
        return bool(room.seats)
    write = room.ask_for if claim.is_takeover else room.sit
    return seat in room.seats or write(seat, claim.name or room.state.seats[seat].name)
