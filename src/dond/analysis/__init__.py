"""What can be worked out from what everyone can see."""
