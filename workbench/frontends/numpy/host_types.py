from typing import Any


def host_name(function: Any) -> str | None:
    return None


def result_types(*arguments: Any) -> Any:
    return None
