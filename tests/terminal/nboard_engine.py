"""A small NBoard engine that plays its first legal move, and checks every game that it is sent.

Usage: nboard_engine.py [FAULT]. It commits the fault at each `go`, or only at the first of all if
FAULT ends in "-once". It logs its commands in the home folder.
"""

import re
import sys
from pathlib import Path

STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
SQUARES = [(x, y) for y in range(8) for x in range(8)]
OTHER = {"*": "O", "O": "*"}


def flips(board, disc, square):
    flipped = []
    for dx, dy in STEPS if board[square] == "-" else []:
        run, at = [], (square[0] + dx, square[1] + dy)
        while board.get(at) == OTHER[disc]:
            run.append(at)
            at = (at[0] + dx, at[1] + dy)
        if board.get(at) == disc:
            flipped += run
    return flipped


def legal(board, disc):
    return [square for square in SQUARES if flips(board, disc, square)]


def replay(ggf):
    cells, disc = re.search(r"BO\[8 ([-*O]{64}) ([*O])\]", ggf).groups()
    board = dict(zip(SQUARES, cells))
    for color, move in re.findall(r"(?<=\])([BW])\[(..)\]", ggf):
        assert color == {"*": "B", "O": "W"}[disc], "out of turn"
        if move == "PA":
            assert not legal(board, disc), "a needless pass"
        else:
            square = (ord(move[0]) - ord("A"), int(move[1]) - 1)
            flipped = flips(board, disc, square)
            assert flipped, "an illegal move"
            board.update(dict.fromkeys([square, *flipped], disc))
        disc = OTHER[disc]
    return board, disc


def fault_now():
    fault, _, once = (sys.argv[1] if sys.argv[1:] else "").partition("-")
    mark = Path.home() / "faulted"
    if once and mark.exists():
        return ""
    mark.touch()
    return fault


def go(board, disc):
    x, y = legal(board, disc)[0]
    square = "ABCDEFGH"[x] + str(y + 1)
    fault = fault_now()
    if fault == "crash":
        sys.exit(3)
    answers = {
        "": f"=== {square}/1.00/0.1",
        "spaces": f"=== {square.lower()} -1.00 0.0\r",
        "twice": f"=== {square}\n=== A1",
        "illegal": "=== D4",
        "pass": "=== PA",
        "empty": "===",
        "hang": "status still thinking",
        "endless": "x" * (2 << 20),
    }
    print("status thinking\nnodestats 1 0.00\n" + answers[fault], flush=True)


print("A banner, which is no part of the protocol")
for line in sys.stdin:
    with open(Path.home() / "commands", "a") as log:
        log.write(line)
    match line.split():
        case ["set", "depth", depth]:
            print(f"set myname First{depth}")
        case ["set", "game", *_]:
            position = replay(line)
        case ["ping", number]:
            print(f"pong 0\npong {number}", flush=True)
        case ["go"]:
            go(*position)
        case ["quit"]:
            break
