"""Runs an adventure on the full screen, and prints in milliseconds: the median time from a key to its
frame, the longest, and the CPU used in five idle seconds. The world's first row must be over STEPS empty rooms."""

import fcntl, glob, os, pty, select, signal, statistics, struct, sys, termios, time

EAST, WEST = b"\x1b[C", b"\x1b[D"
STEPS = int(os.environ.get("STEPS", 300))
# One Enter takes the name, and one the hero if there is a choice.
ENTERS = int(os.environ.get("ENTERS", 2))

pid, terminal = pty.fork()
if pid == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
    os.execve(sys.argv[1], sys.argv[1:], {**os.environ, "TERM": "xterm-256color"})


def frame_after(key):
    """A frame has ended when nothing more comes for 20 ms."""
    start = time.perf_counter()
    os.write(terminal, key)
    assert select.select([terminal], [], [], 60)[0], "no frame came"
    while select.select([terminal], [], [], 0.02)[0]:
        os.read(terminal, 1 << 20)
        end = time.perf_counter()
    return (end - start) * 1000


def cpu():
    return sum(int(open(path).read().split()[0]) for path in glob.glob(f"/proc/{pid}/task/*/schedstat")) / 1e6


for key in [b""] + [b"\r"] * ENTERS:
    frame_after(key)
times = [frame_after(key) for key in [EAST] * STEPS + [WEST] * (STEPS * 2 // 3) + [b"u"] * (STEPS // 3)]
# The game saves itself after the last key, which is no idling.
time.sleep(15)
before = cpu()
time.sleep(5)
print(f"{statistics.median(times):.1f} {max(times):.1f} {cpu() - before:.2f}")
# Any other signal would have it save a million rooms.
os.kill(pid, signal.SIGKILL)
