"""Choosing between two sides: one learner in a T-maze, and many in a flock."""
