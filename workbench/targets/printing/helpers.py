"""Notes which library functions and types a kernel uses, while it is printed."""


class Helpers:
    """A source defines only the helpers that its kernel uses, which keeps compilation short.

    So printers spell every use through this class, and only for text that they go on to print.
    """

    def __init__(self) -> None:
        self.names: set[str] = set()

    def use(self, name: str) -> str:
        self.names.add(name)
        return name

    def call(self, function: str, *arguments: object) -> str:
        """`function(arguments)`. The name may end in template arguments, as in `load_pack<4>`."""
        self.use(function.partition("<")[0])
        return f"{function}({', '.join(map(str, arguments))})"
