"""Describes the positions and components of Formosa Tea in sentences."""
