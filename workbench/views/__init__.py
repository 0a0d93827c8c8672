"""Pure functions from reports and runs to tables, figures and HTML, and the widgets that wrap them."""
