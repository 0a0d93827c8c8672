"""The arrays that a function reaches by itself, such as `self.u` or a global, and putting them back.

Arguments can be copied for a measurement. These cannot, so they are saved before it and restored after it.
"""

import functools
import gc
import numbers
import operator
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from types import FunctionType, MemberDescriptorType, MethodType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple, Self

import numpy as np

from workbench.evidence.arguments import on_device, same_bits, to_host
from workbench.evidence.rebinding import names_in
from workbench.frontends.nested import labelled_leaves
from workbench.frontends.traceable import Traceable
from workbench.fused import function_of

#: Their objects and globals are their own affair, and through some of them all of the process can be reached.
_LIBRARIES = sys.stdlib_module_names | {
    *("numpy", "scipy", "ml_dtypes", "pandas", "matplotlib", "dask", "workbench"),
    *("torch", "jax", "jaxlib", "numba", "numexpr", "cupy", "onnx", "onnxruntime"),
    *("IPython", "ipykernel", "ipywidgets", "traitlets"),
}
_PLAIN_TYPES = frozenset({int, float, complex, bool, str, bytes, type(None)})
_CACHED_FUNCTION = type(functools.cache(len))


class _Binding(NamedTuple):
    """A variable, an attribute or an item, with the value that it had."""

    value: Any
    read: Callable[[], Any]
    write: Callable[[Any], None]
    instance: int | None = None  # the `id` of the object, for an attribute

    def current(self) -> Any:
        with suppress(LookupError, AttributeError, ValueError):  # it has been deleted
            return self.read()
        return None

    def restore(self) -> None:
        if self.current() is not self.value:
            with suppress(IndexError):  # a list that has shrunk
                self.write(self.value)


def _fixed(value: Any) -> _Binding:
    return _Binding(value, lambda: value, lambda _: None)


def _item(holder: Any, key: Any, instance: int | None = None) -> _Binding:
    read = functools.partial(operator.getitem, holder, key)
    write: Callable[[Any], Any] = functools.partial(operator.setitem, holder, key)
    return _Binding(holder[key], read, write, instance)


def _attribute(owner: Any, name: str, assign: Callable[[Any, str, Any], None]) -> _Binding:
    read = functools.partial(getattr, owner, name)
    return _Binding(read(), read, functools.partial(assign, owner, name), id(owner))


def _is_array(value: Any) -> bool:
    return (isinstance(value, np.ndarray) and not value.dtype.hasobject) or on_device(value)


def _is_library(module: Any) -> bool:
    return str(module).partition(".")[0] in _LIBRARIES


class Reach:
    """What calls of `functions` can reach, beyond the arrays among `args`. It copies and runs nothing.

    It follows closures, defaults, named globals, containers, and the user's objects and classes.
    """

    def __init__(self, functions: Iterable[Callable[..., Any]], args: Sequence[Any] = ()) -> None:
        self.bindings: dict[str, _Binding] = {}  # of arrays, by a path such as `self.u`
        self.numbers: list[_Binding] = []  # the attributes that hold one
        self.has_objects = False  # a model, or an instance of one of the user's classes
        given = (
            (path, leaf) for path, leaf in labelled_leaves(tuple(args), "argument") if not _is_array(leaf)
        )
        roots = [*(("self", function) for function in functions), *given]
        pending, seen = [(path, _fixed(root)) for path, root in reversed(roots)], dict[int, Any]()
        while pending:
            path, binding = pending.pop()
            value = binding.value
            if _is_array(value):
                while path in self.bindings:  # two helpers may each have a variable of this name
                    path += "'"
                self.bindings[path] = binding
            elif isinstance(value, numbers.Number):
                self.numbers += [binding] if binding.instance else []
            elif id(value) not in seen:
                seen[id(value)] = value  # which keeps its `id` taken
                pending += reversed(list(self._inside(value, path)))

    def counterpart(self, path: str, array: Any) -> str | None:
        """The path of this very array, or else the same path in another object or closure."""
        same = [ours for ours, binding in self.bindings.items() if binding.value is array]
        if same and path not in same:
            return same[0]
        return path if path in self.bindings else None

    def _inside(self, value: Any, path: str) -> Iterator[tuple[str, _Binding]]:
        if isinstance(value, Traceable):
            self.has_objects |= function_of(value) is value
            yield path, _fixed(function_of(value))
        elif isinstance(value, FunctionType):
            yield from _inside_function(value)
        elif isinstance(value, MethodType):
            yield from ((path, _fixed(part)) for part in (value.__self__, value.__func__))
        elif isinstance(value, functools.partial):
            yield from ((path, _fixed(part)) for part in (value.func, value.args, value.keywords))
        elif isinstance(value, _CACHED_FUNCTION | property | staticmethod | classmethod):
            # Their functions, and a cache's answers, which nothing else lists.
            yield from ((path, _fixed(part)) for part in gc.get_referents(value))
        elif isinstance(value, type):
            yield from _inside_class(value)
        else:
            yield from _inside_container(value, path)
            is_users = not _is_library(type(value).__module__)
            self.has_objects |= is_users
            if is_users or isinstance(value, SimpleNamespace):
                yield from _inside_instance(value, path)


def _inside_function(function: FunctionType) -> Iterator[tuple[str, _Binding]]:
    variables: list[tuple[str, _Binding]] = []
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # a cell that is still empty
            variables.append((name, _attribute(cell, "cell_contents", setattr)))
    names: list[str] = []
    modules: set[ModuleType] = set()
    if not _is_library(function.__module__):
        names, scope = list(dict.fromkeys(names_in(function.__code__))), function.__globals__
        variables += [(name, _item(scope, name)) for name in names if name in scope]
        # It may import a module itself.
        variables += [(name, _fixed(sys.modules[name])) for name in names if name in sys.modules]
    for name, binding in variables:  # the list grows by the members of modules that the code names
        module = binding.value
        if not isinstance(module, ModuleType):
            yield name, binding
        elif not _is_library(module.__name__) and module not in modules:
            modules.add(module)
            variables += [(f"{name}.{key}", _item(vars(module), key)) for key in names if key in vars(module)]
    for part in function.__defaults__, function.__kwdefaults__, vars(function):
        yield function.__name__, _fixed(part)


def _inside_class(kind: type) -> Iterator[tuple[str, _Binding]]:
    for base in kind.__mro__:
        if not _is_library(base.__module__):
            for name, member in list(vars(base).items()):
                binding = _attribute(base, name, setattr) if _is_array(member) else _fixed(member)
                yield f"{base.__name__}.{name}", binding


def _inside_container(value: Any, path: str) -> Iterator[tuple[str, _Binding]]:
    if isinstance(value, dict | list | tuple):
        for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
            if type(item) not in _PLAIN_TYPES:
                yield f"{path}[{key!r}]", _fixed(item) if isinstance(value, tuple) else _item(value, key)


def _inside_instance(instance: Any, path: str) -> Iterator[tuple[str, _Binding]]:
    with suppress(AttributeError):  # it has only slots
        attributes = object.__getattribute__(instance, "__dict__")
        yield from ((f"{path}.{name}", _item(attributes, name, id(instance))) for name in list(attributes))
    for base in type(instance).__mro__:
        for name, member in vars(base).items():
            if isinstance(member, MemberDescriptorType) and hasattr(instance, name):
                yield f"{path}.{name}", _attribute(instance, name, object.__setattr__)
    yield path, _fixed(type(instance))


class Captured(Reach):
    """Saves every array in reach. As a context manager, it restores them however the block ends.

    An array gets its contents back, and a name that held one holds it again. An object whose arrays changed
    also gets its numbers back, so that a simulation's clock stays in step with its fields.
    """

    def __init__(self, functions: Iterable[Callable[..., Any]], args: Sequence[Any] = ()) -> None:
        super().__init__(functions, args)
        arrays = {id(binding.value): binding.value for binding in self.bindings.values()}
        self._saved = {
            key: _contents(array).copy("K")
            for key, array in arrays.items()
            if on_device(array) or array.flags.writeable
        }

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.restorer()()

    def changed(self) -> list[str]:
        """The paths that lead to other contents, or to another array, than they did."""
        return [
            path
            for path, binding in self.bindings.items()
            if binding.current() is not binding.value or self._is_overwritten(binding.value)
        ]

    def restorer(self) -> Callable[[], None]:
        """A function that undoes the changes so far, and the same ones again whenever it is called."""
        changed = [self.bindings[path] for path in self.changed()]
        instances = {binding.instance for binding in changed}
        bindings = [*changed, *(binding for binding in self.numbers if binding.instance in instances)]
        arrays = {id(binding.value): _contents(binding.value) for binding in changed}
        contents = [(array, self._saved[key]) for key, array in arrays.items() if key in self._saved]

        def restore() -> None:
            for array, saved in contents:
                array[...] = saved
            for binding in bindings:
                binding.restore()

        return restore

    def _is_overwritten(self, array: Any) -> bool:
        saved = self._saved.get(id(array))
        return saved is not None and not same_bits(to_host(_contents(array)), to_host(saved))


def _contents(array: Any) -> Any:
    """Without the rules of a subclass, such as a mask."""
    return array if on_device(array) else np.asarray(array)
