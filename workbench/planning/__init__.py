"""Turns a graph into a priced plan. `planner.plan` lists the passes."""
