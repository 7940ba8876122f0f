"""The page: screens as pure functions of the engine's values, and the glue that shows them."""
