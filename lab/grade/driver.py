# Plays the nim.py of the current directory, on as many sticks as the argument says.
import io
import os
import sys
import traceback
import types

sticks = int(sys.argv.pop())
module = sys.modules["nim"] = types.ModuleType("nim")
module.__file__ = "nim.py"
screen = os.dup(1)
importing = True


def play(if_missing):
    """Calls the handout's function, and ends the process."""
    global importing
    importing = False
    sys.stdout.flush()
    os.dup2(screen, 1)
    sys.stdin = sys.__stdin__
    function = getattr(module, "play_nim", None) or getattr(module, "nim", None)
    status = 1
    try:
        if callable(function):
            function(sticks)
            status = 0
        else:
            print(if_missing, file=sys.stderr)
    except SystemExit:
        status = 0
    except BaseException:
        traceback.print_exc()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


class Keyboard(io.TextIOBase):
    """Stands for the input during the import. A game that the file starts by
    itself gets as far as its first question, and ours is played in its place."""

    def readline(self, size=-1):
        if importing:
            play("nim.py asks for input when it is imported, before it defines play_nim")
        return sys.__stdin__.readline(size)

    read = readline


# What the file prints when it is imported is no part of the game.
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
sys.stdin = Keyboard()
try:
    with open("nim.py", "rb") as source:
        exec(compile(source.read(), "nim.py", "exec"), vars(module))
except SystemExit:
    pass
play("nim.py defines no function play_nim")
