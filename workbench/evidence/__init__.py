"""Checks, timings, gates, the archive and batch runs: what a claim about a plan rests on."""
