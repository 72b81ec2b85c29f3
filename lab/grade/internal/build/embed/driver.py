# Runs the nim.py in the folder that is the first argument. It plays on as many
# sticks as the second says or, if that is 0, describes the file: the name of its
# game, whether statements were left out, and what remove_sticks gives for each line
# of the input.
import sys

# The folder is searched last, so that no file there hides a standard module.
sys.path = [entry for entry in sys.path if entry] + [sys.argv[1]]

import ast
import io
import os
import time
import types

path, sticks = os.path.join(sys.argv[1], "nim.py"), int(sys.argv[2])
sys.argv = ["nim.py", str(sticks or 10)]
time.sleep = lambda seconds: None
screen = os.dup(1)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what the import prints is no part of the game
importing = True


class Keyboard(io.TextIOBase):
    """Stands for the input. A statement that asks for some during the import is left
    out, and the import starts afresh. No exception is raised, since a game may catch
    them all."""

    def __init__(self, statements):
        self.statements = statements

    def readline(self, size=-1):
        if importing:
            frame, line = sys._getframe(), 0
            while frame.f_code is not load.__code__:
                frame, line = frame.f_back, frame.f_lineno
            load(without(self.statements, line), True)
        return sys.__stdin__.readline(size)

    read = readline


def without(statements, line):
    """Returns statements, less the one that has that line."""
    drop = [s for s in statements if s.lineno <= line][-1:] or statements[:1]
    return [s for s in statements if s not in drop]


def load(statements, trimmed):
    """Imports statements, does what the arguments ask, and ends the process."""
    global importing
    module = sys.modules["nim"] = types.ModuleType("nim")
    module.__file__, tree.body, sys.stdin = path, statements, Keyboard(statements)
    status = 0
    try:
        try:
            exec(compile(tree, path, "exec"), vars(module))
        except (SystemExit, NameError) as error:
            # A name may be missing because the statement that set it was left out.
            if isinstance(error, NameError) and not trimmed:
                raise
            load(without(statements, error.__traceback__.tb_next.tb_lineno), True)
        importing = False
        name = next((n for n in ("play_nim", "nim") if callable(getattr(module, n, None))), "")
        if sticks:
            sys.stdout.flush()
            os.dup2(screen, 1)
            sys.stdin = sys.__stdin__
            getattr(module, name)(sticks)
        else:
            describe(name, trimmed, getattr(module, "remove_sticks", None))
    except SystemExit:
        pass
    except BaseException as error:
        import traceback

        traceback.print_exception(type(error), error, error.__traceback__.tb_next, chain=False)
        status = 1
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def describe(name, trimmed, remove_sticks):
    out = open(screen, "w", buffering=1, encoding="utf-8")
    print(name or "-", trimmed, callable(remove_sticks), file=out)
    for call in sys.__stdin__.readlines() if callable(remove_sticks) else []:
        row, number, side = call.split()
        try:
            result = repr(remove_sticks(row, int(number), int(side)))
        except Exception as error:
            result = "a " + type(error).__name__
        print(" ".join(result.splitlines()), file=out)


with open(path, "rb") as source:
    tree = ast.parse(source.read(), path)
load(tree.body, False)
