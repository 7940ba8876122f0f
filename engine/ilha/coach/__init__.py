"""Says why one move is better than another: hints, reviews and verdicts. docs/coach.md has the method."""
