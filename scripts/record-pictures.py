#!/usr/bin/env python3
"""Record assets/demo.gif and docs/pictures/ from the real program in a pseudo-terminal.

Needs `pip install pillow pyte` and the DejaVu Sans Mono font.
"""

from __future__ import annotations

import fcntl
import itertools
import os
import pty
import select
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
BINARY = ROOT / "target/release/mazetui"
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 11, 21, 12
BACKGROUND, FOREGROUND = "#141418", "#dcdcdc"
FRAME_END = b"\x1b[?2026l"
# The keys to press, and the seconds to film after each.
DEMO = [
    ("", 2.5),
    *[("l", 0.9)] * 9,
    (" ", 13.5),
    ("-", 2.5),
    *[("-", 0.12)] * 12,
    ("", 0.6),
    ("]", 2.5),
]
# The name of each picture in the manual, its maze, and the keys that lead there.
STILLS = [
    ("search", "example3", "l" * 9),
    ("small-step", "knock4x4 -p 5", "." * 7),
    ("parents", "example3", "l" * 20),
    ("route", "example3", "l" * 26),
    ("penalty", "shortcuts", "\x1b[F]"),
    ("terrain", "marsh", "l" * 21),
    ("weight", "trap --algorithm astar", "}}}" + "\x1b[F,."),
    ("race", "marsh --versus astar", "l" * 53),
    ("play", "first-fold --play", "jjfhh"),
    ("edit", "example3", "3"),
    ("lesson", "learn 1", "\x1b[6~" * 2 + "lll"),
    ("quiz", "knock4x4 -p 5 --quiz", "1\r6\rjj\r"),
]
# The part of a cell that each block fills, as left, top, right and bottom.
BLOCKS = {"▀": (0, 0, 1, 0.5), "▄": (0, 0.5, 1, 1)}

Grid = list[list[pyte.screens.Char]]
Shot = tuple[float, Grid]


def film(arguments: str, script: list[tuple[str, float]], home: str) -> list[Shot]:
    """Runs the script, and returns each whole frame with the time at which it appeared."""
    pid, terminal = pty.fork()
    if pid == 0:
        fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
        environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "HOME": home}
        paused = [] if arguments.startswith("learn") else ["--paused"]
        os.execve(BINARY, ["mazetui", *arguments.split(), *paused, "--theme", "dark"], environment)
    screen = pyte.Screen(COLUMNS, ROWS)
    stream, unread = pyte.ByteStream(screen), b""
    frames: list[tuple[float, bytes]] = []
    for keys, seconds in script:
        os.write(terminal, keys.encode())
        deadline = time.monotonic() + seconds
        while select.select([terminal], [], [], max(deadline - time.monotonic(), 0))[0]:
            *whole, unread = (unread + os.read(terminal, 1 << 16)).split(FRAME_END)
            frames += [(time.monotonic(), frame) for frame in whole]
    frames.append((time.monotonic(), b""))
    os.close(terminal)
    os.waitpid(pid, 0)

    shots = []
    for moment, frame in frames:
        stream.feed(frame)
        shots.append((moment, [[screen.buffer[y][x] for x in range(COLUMNS)] for y in range(ROWS)]))
    return shots


def draw(grid: Grid, fonts: dict[bool, ImageFont.FreeTypeFont]) -> Image.Image:
    size = (COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, BACKGROUND)
    pen = ImageDraw.Draw(picture)
    for row, line in enumerate(grid):
        for column, cell in enumerate(line):
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            ink = FOREGROUND if cell.fg == "default" else f"#{cell.fg}"
            ground = BACKGROUND if cell.bg == "default" else f"#{cell.bg}"
            if cell.reverse:
                ink, ground = ground, ink
            pen.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), ground)
            if cell.data in BLOCKS:
                left, top, right, bottom = BLOCKS[cell.data]
                corner = (x + round(left * CELL_WIDTH), y + round(top * CELL_HEIGHT))
                beyond = (x + round(right * CELL_WIDTH) - 1, y + round(bottom * CELL_HEIGHT) - 1)
                pen.rectangle((corner, beyond), ink)
            elif "\u2800" <= cell.data <= "\u28ff":
                draw_braille(pen, x, y, ord(cell.data), ink)
            elif cell.data != " ":
                pen.text((x, y), cell.data, ink, fonts[cell.bold])
    return picture


def draw_braille(pen: ImageDraw.ImageDraw, x: int, y: int, code: int, ink: str) -> None:
    """The monospaced font has no Braille."""
    for row, bits in enumerate([(0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80)]):
        for column, bit in enumerate(bits):
            if code & bit:
                left, top = x + 2 + 5 * column, y + 2 + 5 * row
                pen.rectangle((left, top, left + 1, top + 1), ink)


def with_one_palette(pictures: list[Image.Image]) -> list[Image.Image]:
    """With the same palette, a frame need hold only the pixels that have changed."""
    sample, (width, height) = pictures[::6], pictures[0].size
    sheet = Image.new("RGB", (width, height * len(sample)))
    for index, picture in enumerate(sample):
        sheet.paste(picture, (0, index * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


def save_animation(shots: list[Shot], fonts: dict[bool, ImageFont.FreeTypeFont]) -> None:
    # Browsers slow down frames that last less than 20 ms, so only every other one is kept.
    kept = [shots[0]]
    for shot, following in itertools.pairwise(shots[1:]):
        if following[0] - kept[-1][0] >= 0.04:
            kept.append((max(shot[0], kept[-1][0] + 0.03), shot[1]))
    ends = [moment for moment, _ in kept[1:]] + [shots[-1][0]]
    durations = [max(round(100 * (end - start)), 3) * 10 for (start, _), end in zip(kept, ends)]

    first, *rest = with_one_palette([draw(grid, fonts) for _, grid in kept])
    first.save(
        ROOT / "assets/demo.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


def main() -> None:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    fonts = {
        bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 18)
        for bold in (False, True)
    }
    with tempfile.TemporaryDirectory() as home:
        save_animation(film("example3", DEMO, home), fonts)
        for name, arguments, keys in STILLS:
            _, grid = film(arguments, [("", 0.6), (keys, 1.5)], home)[-1]
            draw(grid, fonts).quantize(255).save(ROOT / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
