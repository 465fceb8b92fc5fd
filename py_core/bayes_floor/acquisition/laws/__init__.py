"""Rival laws of acquisition, fitted to subjects by maximum likelihood and judged."""
