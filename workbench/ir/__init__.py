"""The three forms of a program (graph, schedule, executable), each with a checker and a printer."""
