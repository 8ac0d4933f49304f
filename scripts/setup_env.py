"""Builds .venv from the lock file, with nothing but the standard library to start from."""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
UNPACKED = VENV / "debian"
# The headless shell is first, since the full browser draws a toolbar for every phone in a test.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]


def run(*command, cwd=ROOT, **options):
    """Run a step of the setup. Its output goes to stderr, to leave the game's own clean."""
    if subprocess.call([str(part) for part in command], cwd=cwd, stdout=sys.stderr, **options):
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
            venv.create(VENV, with_pip=True)
            run(BIN / "python", "-m", "pip", "install", "--quiet", "uv")
        sync = ["sync", "--locked", "--inexact", "--quiet", "--compile-bytecode"]
        place = {"UV_PROJECT_ENVIRONMENT": str(VENV), "VIRTUAL_ENV": str(VENV)}
        run(BIN / "uv", *sync, *([] if dev else ["--no-dev"]), env=os.environ | place)

    once(VENV / ("ready-to-test" if dev else "ready"), ["pyproject.toml", "uv.lock"], install)


def node_tool(name):
    return ROOT / "node_modules/.bin" / (f"{name}.cmd" if os.name == "nt" else name)


def install_node_packages():
    install_programs(npm=["nodejs", "npm"])
    npm = [shutil.which("npm"), "ci", "--silent", "--no-audit", "--no-fund"]
    once(ROOT / "node_modules/ready", ["package-lock.json"], lambda: run(*npm))


def install_programs(**packages):
    """Each program that is missing, from its Debian packages. Elsewhere, say what to install."""
    missing = [program for program in packages if not find_program(program)]
    if missing:
        wanted = [package for program in missing for package in packages[program]]
        run(*updated_apt(missing), "satisfy", "-qq", "-y", "--no-install-recommends", *wanted)


def unpack_nginx():
    """Into .venv, since installing the package would start a web server, now and at each boot."""
    if find_program("nginx"):
        return
    updated_apt(["nginx"])
    UNPACKED.mkdir(exist_ok=True)
    # Older releases keep the program in the second package.
    run("apt-get", "download", "-qq", "nginx", "nginx-light", cwd=UNPACKED)
    for package in UNPACKED.glob("*.deb"):
        run("dpkg-deb", "--extract", package, UNPACKED)


@functools.cache
def update_package_lists(*apt):
    run(*apt, "update", "-qq")


def updated_apt(missing):
    """The command for apt-get as root, with its lists up to date."""
    if not shutil.which("apt-get"):
        sys.exit(f"The checks need {' and '.join(missing)} on the PATH: install, and run again.")
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    update_package_lists(*apt)
    return apt


def find_program(name):
    names = CHROMIUMS if name == "chromium" else [name]
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", str(UNPACKED / "usr/sbin")])
    return next(filter(None, (shutil.which(each, path=path) for each in names)), None)
