"""The protocol of online play, as docs/online.md describes it. It knows no socket, clock or cipher."""
