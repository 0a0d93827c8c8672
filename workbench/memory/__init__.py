"""From buffers to addresses."""
