"""Runs the nim.py in the folder that is the first argument.

The second argument is the number of sticks to play on. If it is 0, the driver
describes the file instead: the name of its game, whether statements were skipped,
the doubtful line, and what remove_sticks gives for each line of the input.

It must run on Python 3.6. Types that need a later version are in quotes.
"""

import sys

FOLDER = sys.argv[1]
STICKS = int(sys.argv[2])

# The folder is searched last, so that no file there hides a module that Python needs.
sys.path = [entry for entry in sys.path if entry] + [FOLDER]

import ast
import builtins
import io
import os
import time
import types
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False  # to import typing would slow every run
if TYPE_CHECKING:
    from typing import NoReturn, Sequence, TextIO

    from _typeshed import WriteableBuffer

PATH = os.path.join(FOLDER, "nim.py")
INPUT = io.FileIO(0, closefd=False)
SCREEN = os.dup(1)
PYTHONS_INPUT = input

# The folders of the hand-in's own modules, and of a course's helpers.
HELPERS_FOLDERS = [FOLDER, *os.environ.get("PYTHONPATH", "").split(os.pathsep)]

# The statements that are being imported, or None once the import has ended.
importing: "list[ast.stmt] | None" = None

# The first line that was skipped for an exception which may be the program's own fault, or 0.
doubtful_line = 0

# A stream that is collected closes what lies under it, which the program may have wrapped anew.
streams_kept_alive: "list[TextIO]" = []


def restart_if_importing() -> None:
    """Is called when a statement reads input. The import then starts again without that
    statement. No exception is raised, since a game may catch them all."""
    if importing is not None:
        run(without(importing, line_being_imported()), trimmed=True)


class Keyboard(io.RawIOBase):
    """Lies under sys.stdin."""

    name = "<stdin>"

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return INPUT.fileno()

    def readinto(self, buffer: "WriteableBuffer") -> "int | None":
        restart_if_importing()
        return INPUT.readinto(buffer)


def watched_input(prompt: object = "") -> str:
    """Is input during the import, since the program may have opened a sys.stdin of its own."""
    restart_if_importing()
    return PYTHONS_INPUT(prompt)


class OwnModules:
    """Finds a module that nim.py imports in its own folder first, as plain Python does."""

    def __init__(self, tree: ast.Module) -> None:
        self.names = [name for node in ast.walk(tree) for name in imported_by(node)]

    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: "types.ModuleType | None" = None
    ) -> "ModuleSpec | None":
        if name not in self.names:
            return None
        return PathFinder.find_spec(name, [FOLDER])


def imported_by(node: ast.AST) -> "list[str]":
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module:
        return [node.module]
    return []


def line_being_imported() -> int:
    """Returns the line of nim.py's top level that is running."""
    frame = sys._getframe()
    while frame.f_back and frame.f_back.f_code is not import_nim.__code__:
        frame = frame.f_back
    return frame.f_lineno


def without(statements: "list[ast.stmt]", line: int) -> "list[ast.stmt]":
    """Returns the statements, except for the one that has that line. A function
    stays, if it has default arguments to lose instead."""
    started = [s for s in statements if s.lineno <= line]
    skipped = started[-1] if started else statements[0]
    if isinstance(skipped, ast.FunctionDef):
        # A call may have read input. Failing that, a name may be missing.
        if blank_defaults(skipped.args, ast.Call) or blank_defaults(skipped.args, ast.Name):
            return statements
    return [s for s in statements if s is not skipped]


def blank_defaults(arguments: ast.arguments, kind: "type[ast.AST]") -> bool:
    """Puts None in place of the default arguments that have a node of that kind, and
    reports whether there were any. A lambda stays, since its body has not run."""
    blanked = False
    for defaults in (arguments.defaults, arguments.kw_defaults):
        for i, default in enumerate(defaults):
            if default is None or isinstance(default, ast.Lambda):
                continue
            if any(isinstance(node, kind) for node in ast.walk(default)):
                defaults[i] = ast.parse("None", mode="eval").body
                blanked = True
    return blanked


def callers_traceback(error: BaseException) -> "types.TracebackType | None":
    """Returns the error's traceback, without the frames of this file at its start."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    return trace


def forget_helpers() -> None:
    """Lets the helpers be imported anew, since they may hold an earlier import's streams."""
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__file__", None)
        if file and os.path.dirname(file) in HELPERS_FOLDERS:
            del sys.modules[name]


def renew_streams() -> None:
    """Makes new standard streams, since an earlier import may have replaced or detached them."""
    streams_kept_alive.extend([sys.stdin, sys.stdout, sys.stderr])
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), encoding="utf-8")
    renew_output("stdout", 1, errors="strict")
    renew_output("stderr", 2, errors="backslashreplace")
    streams_kept_alive.extend([sys.stdin, sys.stdout, sys.stderr])


def renew_output(name: str, descriptor: int, errors: str) -> None:
    """Sets the stream of that name as python -u does."""
    file = io.FileIO(descriptor, "w", closefd=False)
    file.name = f"<{name}>"
    stream = io.TextIOWrapper(file, encoding="utf-8", errors=errors, write_through=True)
    vars(stream)["mode"] = "w"
    setattr(sys, name, stream)
    setattr(sys, f"__{name}__", stream)


def import_nim(statements: "list[ast.stmt]", trimmed: bool) -> types.ModuleType:
    """Runs the statements as the module nim."""
    global importing, doubtful_line
    importing = statements
    forget_helpers()
    renew_streams()
    vars(builtins)["input"] = watched_input
    module = types.ModuleType("nim")
    module.__file__ = PATH
    sys.modules["nim"] = module
    tree = ast.parse("")
    tree.body = statements
    try:
        exec(compile(tree, PATH, "exec"), vars(module))
    except (SystemExit, Exception) as error:
        # Once a statement has been skipped, any later one may fail for the lack of it.
        is_excused = trimmed or isinstance(error, SystemExit)
        trace = callers_traceback(error)
        if not trace or not is_excused:
            raise
        if not isinstance(error, (SystemExit, NameError)):
            doubtful_line = doubtful_line or trace.tb_lineno
        run(without(statements, trace.tb_lineno), trimmed=True)
    importing = None
    if input is watched_input:  # and not the program's own
        vars(builtins)["input"] = PYTHONS_INPUT
    return module


def game_name(module: types.ModuleType) -> str:
    for name in ("play_nim", "nim"):
        if callable(getattr(module, name, None)):
            return name
    return "-"


def play(module: types.ModuleType) -> None:
    sys.stdout.flush()
    os.dup2(SCREEN, 1)
    getattr(module, game_name(module))(STICKS)


def describe(module: types.ModuleType, trimmed: bool) -> None:
    out = open(SCREEN, "w", buffering=1, encoding="utf-8")
    remove_sticks = getattr(module, "remove_sticks", None)
    print(game_name(module), trimmed, doubtful_line, callable(remove_sticks), file=out)
    if not callable(remove_sticks):
        return
    for call in INPUT.readall().decode().splitlines():
        row, number, side = call.split()
        try:
            result = repr(remove_sticks(row, int(number), int(side)))
        except Exception as error:
            result = "a " + type(error).__name__
        print(" ".join(result.splitlines()), file=out)


def run(statements: "list[ast.stmt]", trimmed: bool) -> "NoReturn":
    """Imports the statements, does what the arguments ask, and ends the process."""
    status = 0
    try:
        module = import_nim(statements, trimmed)
        if STICKS:
            play(module)
        else:
            describe(module, trimmed)
    except SystemExit:
        pass
    except BaseException as error:
        import traceback

        traceback.print_exception(type(error), error, callers_traceback(error), chain=False)
        status = 1
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def main() -> None:
    sys.argv = ["nim.py", str(STICKS or 10)]
    time.sleep = lambda seconds: None  # a pause is for a person, and none is watching
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what the import prints is no part of the game
    with open(PATH, "rb") as source:
        tree = ast.parse(source.read(), PATH)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), OwnModules(tree))
    run(tree.body, trimmed=False)


main()
