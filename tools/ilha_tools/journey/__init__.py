"""Shows by bots that the journeys' chapters can be won, and how hard each is. See docs/journey.md."""
