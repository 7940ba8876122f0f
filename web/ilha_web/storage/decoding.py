"""Turns a file's bytes into text, for the page and for the commands."""

from typing import NamedTuple

# What editors and spreadsheets save, in Taiwan and in the West.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp950", "cp1252"]
_SAMPLE_LINES, _SAMPLE_WIDTH, _SAMPLE_LEAD = 3, 60, 20


class Decoding(NamedTuple):
    """One way to read a file."""

    encoding: str
    text: str

    def sample(self) -> list[str]:
        """The first few places that are not ASCII, which is where two decodings differ."""
        lines = [line.strip() for line in self.text.splitlines() if not line.isascii()][:_SAMPLE_LINES]
        samples = []
        for line in lines:
            first = next((at for at, letter in enumerate(line) if not letter.isascii()), 0)
            shown = line[max(0, first - _SAMPLE_LEAD) :][:_SAMPLE_WIDTH]
            samples.append("".join(letter if letter.isprintable() else " " for letter in shown))
        return samples


def decodings(data: bytes) -> list[Decoding]:
    """Every plausible way to read a file. Where there are several, the caller must ask and never guess."""
    from charset_normalizer import from_bytes  # The page fetches it when a file is chosen.

    # The usual threshold is meant for prose, and rejects the right encoding of text that is full of symbols.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    found = [Decoding(match.encoding, str(match)) for match in matches]
    # Valid UTF-8 is what we ask people to save, so it must never lead to a question.
    return [one for one in found if one.encoding == "utf_8"] or found
