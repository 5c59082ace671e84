"""Evaluates a spec's Python expressions for xrun, which starts it with `python3 -c`.

A message is its length in 8 bytes, and then its bytes. A request is one message of JSON, and one
more for each of its arrays. An answer is one of JSON, and one for its values if it has any.
"""

import builtins
import fcntl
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
from typing import Any

CHANNEL, LIFELINE = 3, 4
NAMES_IN_REACH = (
    "use np, seed, a param, a define, a scalar, a name from the spec's `python` file, "
    "or a buffer that has its values by then"
)

channel = socket.socket(fileno=CHANNEL)
files_read: set[str] = set()
files_written: set[str] = set()
loaded_files: dict[tuple[str, int], dict[str, Any]] = {}


class SpecError(Exception):
    """A mistake that no kernel's outputs can have caused."""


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
        writes = details[2] & (os.O_WRONLY | os.O_CREAT)
        (files_written if writes else files_read).add(os.path.abspath(os.fsdecode(details[0])))


def files_used() -> list[str]:
    modules = [each for each in list(sys.modules.values()) if type(each) is types.ModuleType]
    files = (files_read | {vars(each).get("__file__") or "" for each in modules}) - files_written
    return [
        file
        for file in sorted(files)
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


def names_in_file(np: Any, file: str, seed: int) -> dict[str, Any]:
    """The file runs again for each seed, since it may draw random values as it loads."""
    if file and (file, seed) not in loaded_files:
        sys.path.insert(0, os.path.dirname(file))
        had_torch = "torch" in sys.modules
        module = sys.modules["xrun_spec"] = types.ModuleType("xrun_spec")
        module.__file__ = file
        reset_generators(np, seed)
        with open(file, "rb") as source:
            exec(compile(source.read(), file, "exec"), vars(module))
        if "torch" in sys.modules and not had_torch:
            return names_in_file(np, file, seed)  # now with PyTorch's generator reset as well
        loaded_files[file, seed] = vars(module)
    return loaded_files.get((file, seed), {})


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


def as_array(np: Any, value: Any, field: list[str]) -> Any:
    for name in field:
        if isinstance(value, dict) or getattr(getattr(value, "dtype", None), "names", None):
            value = value[name]
    if hasattr(value, "detach"):  # a PyTorch tensor
        value = value.detach().cpu().resolve_conj()
        lacking_in_numpy = value.is_floating_point() and value.element_size() <= 2
        value = (value.float() if lacking_in_numpy else value).numpy()
    array = np.asarray(value)
    if array.dtype.kind == "c":
        array = np.stack([array.real, array.imag], axis=-1)
    if array.dtype.isbuiltin == 2:  # one of ml_dtypes' types
        array = array.astype(np.float32)
    if array.dtype.kind not in "biuf":
        what = f"an array of {array.dtype}" if array.ndim else f"a {type(value).__name__}"
        raise SpecError(f"it gives {'None' if value is None else what}, not numbers")
    return array.astype(f"<{array.dtype.kind}{min(array.itemsize, 8)}", order="C", copy=False)


def evaluate(np: Any, request: dict[str, Any], contents: list[bytearray]) -> Any:
    os.chdir(request["folder"])
    if request["folder"] not in sys.path:
        sys.path.insert(0, request["folder"])
    seed = request["seed"]
    names = {"np": np, "seed": seed} | names_in_file(np, request["file"], seed)
    readers: dict[str, Any] = {"int": int, "float": float, "bool": json.loads, "str": str}
    names |= {name: readers[kind](text) for name, kind, text in request["constants"]}
    for name, dtype, shape in request["arrays"]:
        values = np.frombuffer(contents.pop(0), dtype).reshape(shape)
        wide = request["wide"] and values.dtype.kind == "f"
        bind(names, name, values.astype(np.float64, copy=False) if wide else values)
    text = f"({request['text']}\n)"
    require_names(symtable.symtable(text, "<spec>", "eval"), dict(names))
    if request["only_compile"]:
        return np.zeros(0)
    reset_generators(np, seed)
    return as_array(np, eval(compile(text, "<spec>", "eval"), names), request["field"])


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
    return "-packages/" in file or file.startswith(os.path.dirname(os.__file__) + "/")


def answer(request: dict[str, Any]) -> None:
    contents = [receive() for _ in request["arrays"]]
    try:
        values = evaluate(importlib.import_module("numpy"), request, contents)
    except BaseException as error:
        message = describe(error, request["folder"]).encode(errors="replace").decode()
        if isinstance(error, ImportError):
            message += f"; install it for {sys.executable}, or set XRUN_PYTHON to another Python"
        is_mistake = isinstance(error, (SpecError, ImportError, NameError, SyntaxError))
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
