"""The box editor, built from the schema that validates a box."""
