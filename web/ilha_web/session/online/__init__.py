"""A game in a room: the protocol of `ilha_web.online`, joined to the browser, the storage and a session."""
