"""What only running a plan can tell: the time and the error of each kernel."""
