"""The types that every game is built from: state, moves, events, errors, chance and boxes."""
