"""Numbers and strings as bytes, for the inside of a link code."""

from ilha.core.errors import BadLink
from ilha.core.message import Reason

_LONGEST_NUMBER = 5  # bytes, which is enough for 32 bits


class CodeDamaged(Reason):
    """The code's checksum is right, but its contents are not valid."""


def pack(*items: int | str | bytes) -> bytes:
    """Encode values as bytes: numbers as LEB128, and bytes or UTF-8 strings after their length."""
    packed = bytearray()
    for item in items:
        if isinstance(item, int):
            while item > 0x7F:
                packed.append(item & 0x7F | 0x80)
                item >>= 7
            packed.append(item)
        else:
            data = item.encode() if isinstance(item, str) else item
            packed += pack(len(data)) + data
    return bytes(packed)


class Reader:
    """Reads back what `pack` wrote. Each method raises BadLink if the data does not fit."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    @property
    def is_done(self) -> bool:
        """Whether every byte has been read."""
        return self._at == len(self._data)

    def take(self, count: int) -> bytes:
        """Read exactly `count` bytes."""
        self._at += count
        if self._at > len(self._data):
            raise BadLink(CodeDamaged())
        return self._data[self._at - count : self._at]

    def rest(self) -> bytes:
        """Read all the remaining bytes."""
        return self.take(len(self._data) - self._at)

    def number(self, below: int = 2**32) -> int:
        """Read a number, which must be less than `below`."""
        number = 0
        for place in range(_LONGEST_NUMBER):
            byte = self.take(1)[0]
            number |= (byte & 0x7F) << 7 * place
            if byte <= 0x7F and number < below:
                return number
            if byte <= 0x7F:
                break
        raise BadLink(CodeDamaged())

    def block(self) -> bytes:
        """Read bytes that follow their length."""
        return self.take(self.number())

    def text(self) -> str:
        """Read a string that follows its length."""
        try:
            return self.block().decode()
        except UnicodeDecodeError:
            raise BadLink(CodeDamaged()) from None
