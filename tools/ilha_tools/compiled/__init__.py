"""The bots in C, for training and for large samples. They make the same moves as the engine's own."""
