"""Online play. This is a package so that its phones and relays are closed once its tests are done."""
