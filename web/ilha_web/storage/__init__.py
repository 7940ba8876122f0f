"""What this device keeps: the stored formats that several features read, and the bin."""
