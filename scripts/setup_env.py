"""Builds .venv from the lock file, with nothing but the standard library to start from."""

import functools
import hashlib
import os
import shutil
import socket
import subprocess
import sys
import venv
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
UNPACKED = VENV / "debian"
# The headless shell is first, since the full browser draws a toolbar for every phone in a test.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
PACKAGES = {
    "npm": ["nodejs", "npm"],
    "chromium": ["chromium-headless-shell | chromium", "fonts-noto-color-emoji"],
    "pdftotext": ["poppler-utils"],
}
SECOND_LOOPBACK = "127.0.0.2"  # It stands in for the Wi-Fi, and macOS does not have it.


@contextmanager
def no_traceback():
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}")


def succeeds(*command, cwd=ROOT, **options):
    """Run a step of the setup. Its output goes to stderr, to leave the game's own clean."""
    try:
        return not subprocess.call(list(map(str, command)), cwd=cwd, stdout=sys.stderr, **options)
    except FileNotFoundError:
        return False


def run(*command, **options):
    if not succeeds(*command, **options):
        sys.exit(f"Setting up failed at: {' '.join(map(str, command))}")


def once(stamp, sources, install):
    """Call install, unless it has succeeded here since the sources last changed."""
    content = b"".join((ROOT / source).read_bytes() for source in sources)
    digest = hashlib.sha256(content + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def install_python_packages(dev):
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python is at hand)
        sys.exit(f"dond needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

    def install():
        print("Setting up .venv. This happens once.", file=sys.stderr)
        if not any(BIN.glob("uv*")):
            # Links, as `python -m venv` makes: a copy of uv's Python cannot find its library.
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
            run(BIN / "python", "-m", "pip", "install", "--quiet", "uv")
        sync = ["sync", "--locked", "--inexact", "--quiet", "--compile-bytecode"]
        place = {"UV_PROJECT_ENVIRONMENT": str(VENV), "VIRTUAL_ENV": str(VENV)}
        run(BIN / "uv", *sync, *([] if dev else ["--no-dev"]), env=os.environ | place)

    once(VENV / ("ready-to-test" if dev else "ready"), ["pyproject.toml", "uv.lock"], install)


def node_tool(name):
    return ROOT / "node_modules/.bin" / (f"{name}.cmd" if os.name == "nt" else name)


def install_node_packages():
    npm = [shutil.which("npm"), "ci", "--silent", "--no-audit", "--no-fund"]
    once(ROOT / "node_modules/ready", ["package-lock.json"], lambda: run(*npm))


def provide(needs):
    """Install what can be installed here, and return what is still missing."""
    missing = [need for need in needs if not has(need)]
    wanted = [package for need in missing for package in PACKAGES.get(need, ())]
    if wanted and has_fresh_apt():
        succeeds(*apt_as_root(), "satisfy", "-qq", "-y", "--no-install-recommends", *wanted)
    if "nginx" in missing:
        unpack_nginx()
    return [need for need in missing if not has(need)]


def has(need):
    if need == "Linux":
        return sys.platform == "linux"
    if need == SECOND_LOOPBACK:
        with suppress(OSError), socket.create_server((need, 0)):
            return True
        return False
    return bool(find_program(need))


def unpack_nginx():
    """Into .venv, since installing the package would start a web server, now and at each boot."""
    if has_fresh_apt():
        UNPACKED.mkdir(parents=True, exist_ok=True)
        # Older releases keep the program in the second package.
        succeeds("apt-get", "download", "-qq", "nginx", "nginx-light", cwd=UNPACKED)
        for package in UNPACKED.glob("*.deb"):
            run("dpkg-deb", "--extract", package, UNPACKED)


@functools.cache
def has_fresh_apt():
    return bool(shutil.which("apt-get")) and succeeds(*apt_as_root(), "update", "-qq")


def apt_as_root():
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    return [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]


def find_program(name):
    names = [os.environ.get("CHROMIUM", ""), *CHROMIUMS] if name == "chromium" else [name]
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", str(UNPACKED / "usr/sbin")])
    return next(filter(None, (shutil.which(each, path=path) for each in names if each)), None)
