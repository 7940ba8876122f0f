"""The boxes that the user is making."""
