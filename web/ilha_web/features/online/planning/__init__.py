"""Trying out your next turn while you wait, and queueing it."""
