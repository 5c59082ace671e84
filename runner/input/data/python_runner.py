"""Evaluates a spec's Python expressions for xrun, which starts it with `python3 -c`.

A message is its length in 8 bytes, and then its bytes. A request is one message of JSON, and one
more for each of its arrays. An answer is one of JSON, and one for its values if it has any.
All requests have the same folder, file and seed.
"""

import builtins
import fcntl
import functools
import importlib
import json
import os
import random
import signal
import socket
import symtable
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

CHANNEL, LIFELINE = 3, 4
NAMES_IN_REACH = (
    "use np, seed, a param, a define, a scalar, a name from the spec's `python` file, "
    "or a buffer that has its values by then"
)

channel = socket.socket(fileno=CHANNEL)
files_read: set[str] = set()


class SpecError(Exception):
    """A mistake that no kernel's outputs can have caused."""


MISTAKES = (SpecError, AttributeError, ImportError, NameError, SyntaxError)


def live_only_as_long_as_xrun() -> None:
    # When xrun ends, Linux closes its end of the lifeline and then kills this process group. That
    # works even while a library hangs in its own code.
    fcntl.fcntl(LIFELINE, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(LIFELINE, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(LIFELINE, fcntl.F_SETFL, os.O_ASYNC)
    channel.set_inheritable(False)
    # A batch system signals every process of a job, and only xrun decides what that means.
    signal.signal(signal.SIGTERM, lambda *_: None)
    os.register_at_fork(after_in_child=lambda: signal.signal(signal.SIGTERM, signal.SIG_DFL))
    signal.pthread_sigmask(signal.SIG_SETMASK, [])


def receive() -> bytearray:
    message = bytearray(int.from_bytes(channel.recv(8, socket.MSG_WAITALL), "little"))
    rest = memoryview(message)
    while rest:
        rest = rest[channel.recv_into(rest) or sys.exit() :]
    return message


def send(message: Any) -> None:
    channel.sendall(len(message).to_bytes(8, "little"))
    channel.sendall(message)


def note_file(event: str, details: tuple[Any, ...]) -> None:
    if event == "open" and not isinstance(details[0], int):
        # A file that is read and then written is a log. One that is written and then read is data.
        writes = details[2] & (os.O_WRONLY | os.O_CREAT)
        (files_read.discard if writes else files_read.add)(os.path.abspath(os.fsdecode(details[0])))


def loaded_modules() -> dict[types.ModuleType, str]:
    modules = [each for each in list(sys.modules.values()) if type(each) is types.ModuleType]
    return {each: vars(each).get("__file__") or "" for each in modules}


def files_used() -> list[str]:
    return [
        file
        for file in sorted(files_read.union(loaded_modules().values()))
        if os.path.isabs(file)
        and file.isprintable()
        and not file.startswith(("/proc/", "/sys/"))
        and not file.endswith(".pyc")
        and os.path.isfile(file)
    ]


def reset_generators(np: Any, seed: int) -> None:
    np.random.seed(seed if seed < 2**32 else divmod(seed, 2**32))
    random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def seed_torch_on_import(seed: int, event: str, details: tuple[Any, ...]) -> None:
    if event == "import" and details[0].split(".")[0] == "torch" and "torch" not in sys.modules:
        importlib.import_module("torch").manual_seed(seed)


def reset_for(np: Any, value: Any) -> "Callable[[], Any] | None":
    """A function that puts a generator back in its present state. None for any other value."""
    if type(value) is np.random.Generator:
        return functools.partial(setattr, value.bit_generator, "state", value.bit_generator.state)
    if type(value) is random.Random:
        return functools.partial(value.setstate, value.getstate())
    if type(value) in (np.random.RandomState, getattr(sys.modules.get("torch"), "Generator", None)):
        return functools.partial(value.set_state, value.get_state())
    return None


@functools.cache
def load_project(
    np: Any, folder: str, file: str, seed: int
) -> tuple[dict[str, Any], list[Callable[[], Any]]]:
    """The file's names, and what resets the generators that the user's modules made."""
    sys.addaudithook(functools.partial(seed_torch_on_import, seed))
    sys.path.insert(0, folder)
    module = sys.modules["xrun_spec"] = types.ModuleType("xrun_spec")
    if file:
        sys.path.insert(0, os.path.dirname(file))
        module.__file__ = file
        reset_generators(np, seed)
        with open(file, "rb") as source:
            exec(compile(source.read(), file, "exec"), vars(module))
    own = [each for each, path in loaded_modules().items() if path and not is_library(path)]
    resets = [reset_for(np, value) for each in own for value in vars(each).values()]
    return vars(module), list(filter(None, resets))


def bind(names: dict[str, Any], path: str, value: Any) -> None:
    """Binds 'x', or 'x.scale' as a field of 'x'."""
    name, _, rest = path.partition(".")
    if rest and not isinstance(names.get(name), types.SimpleNamespace):
        names[name] = types.SimpleNamespace()
    if rest:
        bind(vars(names[name]), rest, value)
    else:
        names[name] = value


def require_names(table: symtable.SymbolTable, names: dict[str, Any]) -> None:
    for symbol in table.get_symbols():
        name = symbol.get_name()
        if symbol.is_assigned() and symbol.is_global():
            names[name] = None
        elif symbol.is_global() and name not in names and not hasattr(builtins, name):
            raise NameError(f"name {name!r} is not defined; {NAMES_IN_REACH}")
    for inner in table.get_children():
        require_names(inner, names)


def as_array(np: Any, value: Any, field: list[str], bits: bool) -> Any:
    for name in field:
        if isinstance(value, dict) or getattr(getattr(value, "dtype", None), "names", None):
            value = value[name]
    if hasattr(value, "detach"):  # a PyTorch tensor
        value = value.detach().cpu().resolve_conj().resolve_neg()
        if value.is_floating_point() and value.element_size() <= 2:  # NumPy lacks most of these
            torch = sys.modules["torch"]
            value = (
                torch.atleast_1d(value).contiguous().view(torch.uint8) if bits else value.float()
            )
        value = value.numpy()
    if hasattr(value, "toarray"):
        raise SpecError("it gives a sparse matrix; take .toarray(), or one of its arrays")
    if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
        raise SpecError("it gives an array with masked values; say what they are with .filled()")
    array = np.asarray(value)
    if array.dtype.kind == "c":
        array = np.stack([array.real, array.imag], axis=-1)
    from_ml_dtypes = array.dtype.isbuiltin == 2
    if bits and (from_ml_dtypes or array.dtype.kind in "VS"):
        array = np.ascontiguousarray(array).view(np.uint8)
    elif from_ml_dtypes:
        array = array.astype(np.float32)
    if value is None:
        raise SpecError("it gives None, not numbers; a function must return its result")
    if array.dtype.kind not in "biuf":
        what = f"an array of {array.dtype}" if array.ndim else f"a {type(value).__name__}"
        raise SpecError(f"it gives {what}, not numbers")
    return array.astype(f"<{array.dtype.kind}{min(array.itemsize, 8)}", order="C", copy=False)


def evaluate(np: Any, request: dict[str, Any], arrays: dict[str, Any]) -> Any:
    os.chdir(request["folder"])
    seed = request["seed"]
    own_names, resets = load_project(np, request["folder"], request["file"], seed)
    names = {"np": np, "seed": seed} | own_names
    readers: dict[str, Any] = {"int": int, "float": float, "bool": json.loads, "str": str}
    names |= {name: readers[kind](text) for name, kind, text in request["constants"]}
    for name, values in arrays.items():
        bind(names, name, values)
    text = f"({request['text']}\n)"
    require_names(symtable.symtable(text, "<spec>", "eval"), dict(names))
    if request["only_compile"]:
        return np.zeros(0)
    reset_generators(np, seed)
    for reset in resets:
        reset()
    value = eval(compile(text, "<spec>", "eval"), names)
    return as_array(np, value, request["field"], request["bits"])


def widened(arrays: dict[str, Any], kinds: str, dtype: str) -> dict[str, Any]:
    return {
        name: values.astype(dtype, copy=False) if values.dtype.kind in kinds else values
        for name, values in arrays.items()
    }


def evaluate_reference(np: Any, request: dict[str, Any], arrays: dict[str, Any]) -> Any:
    """Integers keep their types, as hashes and packed bits need. But int8 @ int8 wraps in NumPy."""
    values = evaluate(np, request, arrays)
    is_narrow = values.dtype.kind in "iu" and values.itemsize < request["output_width"]
    reads_integers = any(each.dtype.kind in "iu" for each in arrays.values())
    if not is_narrow or not reads_integers or request["bits"]:
        return values
    try:
        exact = evaluate(np, request, widened(arrays, "iu", "i8"))
    except Exception:
        return values  # the code needs the narrow type
    if np.array_equal(exact.astype(values.dtype), values) and (exact != values).any():
        raise SpecError(
            f"NumPy works it out in {values.dtype}, which overflows; widen an input with "
            ".astype(int) or, if it should wrap, convert the result to the output's type"
        )
    return values


def result_of(request: dict[str, Any], contents: list[bytearray]) -> Any:
    np = importlib.import_module("numpy")
    arrays = {
        name: np.frombuffer(contents.pop(0), dtype).reshape(shape)
        for name, dtype, shape in request["arrays"]
    }
    if not request["output_width"]:
        return evaluate(np, request, arrays)
    arrays = widened(arrays, "f", "f8")  # frees the narrow ones
    return evaluate_reference(np, request, arrays)


def describe(error: BaseException, folder: str) -> str:
    """Python's own message, and the last line of the user's files that led to it."""
    if isinstance(error, SpecError):
        return str(error)
    places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        message = error.msg
    own = [each for each in places if os.path.isabs(each[0]) and not is_library(each[0])]
    place = f" (at {os.path.relpath(own[-1][0], folder)}:{own[-1][1]})" if own else ""
    return " ".join(f"{type(error).__name__}: {message}".split()).rstrip(":") + place


def is_library(file: str) -> bool:
    installed = "/site-packages/" in file or "/dist-packages/" in file
    return installed or file.startswith(os.path.dirname(os.__file__) + "/")


def answer(request: dict[str, Any]) -> None:
    contents = [receive() for _ in request["arrays"]]
    try:
        values = result_of(request, contents)
    except BaseException as error:
        message = describe(error, request["folder"]).encode(errors="replace").decode()
        if isinstance(error, ImportError):
            message += f"; install it for {sys.executable}, or set XRUN_PYTHON to another Python"
        is_mistake = isinstance(error, MISTAKES)
        send(json.dumps({"error": message[:2000], "is_mistake": is_mistake}).encode())
        return
    header = {"type": values.dtype.str[1:], "shape": values.shape, "files": files_used()}
    send(json.dumps(header).encode())
    send(values.reshape(-1).view("u1"))


def main() -> None:
    live_only_as_long_as_xrun()
    sys.path[:] = [folder for folder in sys.path if folder]  # not the folder where xrun started
    sys.addaudithook(note_file)
    while message := receive():
        answer(json.loads(message))


main()
