"""The protocol of online play, in pure Python. It opens no socket and reads no clock."""
