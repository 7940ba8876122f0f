"""Python runs this first, in the page and in the bots' worker."""

import gc

gc.disable()  # a start makes little garbage; whoever finishes starting turns it on again
