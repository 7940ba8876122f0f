"""A seeded random walk over the whole page, which uses it by its markup and judges it by what it stores."""
