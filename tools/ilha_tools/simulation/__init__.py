"""Many games between bots, on this computer's cores or on a cluster, and the report of what happened."""
