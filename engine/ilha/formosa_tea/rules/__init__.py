"""The rules of Formosa Tea: its state, moves, events and refusals."""
