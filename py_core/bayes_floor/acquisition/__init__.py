"""Acquisition in Pavlovian conditioning: the ideal rate observer, and the animals."""
