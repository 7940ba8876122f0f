"""Online play at the table. None of it is loaded until somebody chooses it."""
