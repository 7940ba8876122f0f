"""What this device keeps: saves, boxes, the bin and the settings."""
