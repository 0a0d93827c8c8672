"""From regions to a schedule: kernels of scalar values over named axes, and the buffers between them."""
