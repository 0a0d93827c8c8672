"""Checks, timings, gates, the archive and batch runs: what a claim about a plan rests on.

checking, perturbation, rebinding   whether a result keeps the numerical contract
timing, comparison, gates           interleaved samples, paired ratios, and claims made beforehand
arguments, captured, private_call   keeping the caller's arrays out of harm's way
profiling/                          the time and the error of each kernel
environment                         a description of the machine
archive/, batch/                    runs on disk, and the notebooks that make them
workloads/                          a program with the means to draw its inputs, built in or the user's
"""
