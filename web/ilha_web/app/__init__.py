"""The running page: the list of features, the router, and the loop from a command to a painted frame."""
