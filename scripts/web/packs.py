"""Python for the page, as packs: a line of JSON with each file's size, then the files, gzipped.

They have plain names because school filters block .whl and .zip.
"""

import gzip
import hashlib
import io
import json
import pickle
import shutil
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from setup_env import ROOT, run

from dond.words.language import translated

HERE, PYODIDE, CACHE = Path(__file__).parent, ROOT / "node_modules/pyodide", ROOT / "build/web"
ON_DEMAND = ("numpy", "python_calamine", "xlsxwriter")  # Each is a pack, named as it is imported.

# What the page never runs.
NOT_OF_DOND = ("page", "server", "terminal", "cli", "simulate", "envs", "saves.py", "__main__.py")
NOT_OF_BABEL = (  # Sections of its data, by how they start.
    *("languages", "scripts", "variants", "territory_languages", "unit_", "compound_unit_"),
    *("date", "interval_", "time_zones", "meta_zones", "zone_", "territory_zones", "windows_zone"),
)
NOT_OF_NUMPY = (
    *("tests", "testing", "f2py", "distutils", "_pyinstaller", "include", "_examples", "doc"),
    *("fft", "*.pxd", "*.a", "*.h", "*_tests.*", "conftest.py"),
)
NOT_OF_CHARDET = ("*.yaml", "cli.py", "__main__.py", "evaluation.py", "equivalences.py")
NOT_OF = {"numpy": NOT_OF_NUMPY, "chardet": NOT_OF_CHARDET}
NOT_OF_PYTHON = (
    *("_pyrepl", "unittest", "xmlrpc", "wsgiref", "multiprocessing", "pydoc.py", "doctest.py"),
    *("pdb.py", "mailbox.py", "imaplib.py", "smtplib.py", "ftplib.py", "poplib.py"),
    *("optparse.py", "pickletools.py", "_pydecimal.py", "_pyio.py", "sqlite3", "dom", "sax"),
)


def packs():
    """By name. Those that do not change with dond are kept from one build to the next."""
    others = _cached(
        _others, HERE / "wheels.txt", PYODIDE / "package.json", HERE / "compile.mjs", Path(__file__)
    )
    with TemporaryDirectory() as folder:
        ignored = shutil.ignore_patterns("__pycache__", *NOT_OF_DOND)
        shutil.copytree(ROOT / "src/dond", Path(folder, "dond"), ignore=ignored)
        own = _compiled(folder) | _files(others / "libraries")
    languages = {"root", "en", *translated()}
    for path in [path for path in own if path.startswith("babel/") and path.endswith(".dat")]:
        data = own.pop(path)
        if Path(path).stem in {"global", *languages}:
            own[path] = _without(NOT_OF_BABEL, data)
    return {"dond": _pack(own)} | {path.stem: path.read_bytes() for path in others.glob("*.bin")}


def _without(unused, pickled):
    sections = pickle.loads(pickled)
    kept = {name: {} if name.startswith(unused) else each for name, each in sections.items()}
    return pickle.dumps(kept, protocol=5)


def licence_files():
    """By wheel's name."""
    found = {}
    for wheel in sorted(_wheels().glob("*.whl")):
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if _is_licence(name)]
            texts = [archive.read(name).decode(errors="replace") for name in names]
        found[" ".join(wheel.name.split("-")[:2])] = "\n\n".join(dict.fromkeys(texts))
    return found


def _is_licence(name):
    named = Path(name).name.upper().startswith(("LICEN", "COPYING", "AUTHORS"))
    return named and not name.endswith("/")


def _cached(make, *sources):
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    folder = CACHE / f"{make.__name__.strip('_')}-{digest[:12]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as draft:
            Path(draft, "made").mkdir()
            make(Path(draft, "made"))
            Path(draft, "made").rename(folder)
    return folder


def _wheels():
    return _cached(_download, HERE / "wheels.txt")


def _download(folder):
    target = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
    only = ["--only-binary", ":all:", "--no-deps", "--quiet", "--disable-pip-version-check"]
    run(
        sys.executable,
        "-m",
        "pip",
        "download",
        *target,
        *only,
        "-r",
        HERE / "wheels.txt",
        "-d",
        folder,
    )


def _others(folder):
    print("Compiling Python for the page. This happens once.", file=sys.stderr)
    with TemporaryDirectory() as unpacked:
        _extract(PYODIDE / "python_stdlib.zip", Path(unpacked, "python"), NOT_OF_PYTHON)
        for wheel in _wheels().glob("*.whl"):
            name = wheel.name.partition("-")[0]
            unused = "*.dist-info", "v1", "*.pyi", *NOT_OF.get(name, ())
            _extract(wheel, Path(unpacked, name if name in ON_DEMAND else "libraries"), unused)
        # Asked about one code page, chardet has no use for its 0.7 MB of statistics.
        for statistics in Path(unpacked, "libraries/chardet/models").glob("*.bin"):
            statistics.write_bytes(b"")
        _compiled(unpacked)
        shutil.copytree(Path(unpacked, "libraries"), folder / "libraries")
        for name in ON_DEMAND:
            (folder / f"{name}.bin").write_bytes(_pack(_files(Path(unpacked, name))))
        library = io.BytesIO()
        with zipfile.ZipFile(library, "w") as archive:
            for path, content in _files(Path(unpacked, "python")).items():
                archive.writestr(zipfile.ZipInfo(path), content)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime = {
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": library.getvalue(),
        "lock.json": json.dumps(lock).encode(),
    }
    (folder / "python.bin").write_bytes(_pack(runtime))


def _extract(source, folder, unused):
    with zipfile.ZipFile(source) as archive:
        for name in archive.namelist():
            if not any(Path(part).match(each) for part in Path(name).parts for each in unused):
                archive.extract(name, folder)


def _compiled(folder):
    run("node", HERE / "compile.mjs", folder)
    return _files(Path(folder))


def _files(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _pack(files):
    sizes = json.dumps([[path, len(content)] for path, content in files.items()])
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)
