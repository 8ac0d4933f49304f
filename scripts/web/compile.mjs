// Turns every .py under a folder into byte code, by the same Python that will run it.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/folder", process.argv[2]);
python.runPython(`
import pathlib, py_compile
for source in sorted(pathlib.Path("/folder").rglob("*.py")):
    name, unchecked = str(source.relative_to("/folder")), py_compile.PycInvalidationMode.UNCHECKED_HASH
    # These never read their docstrings.
    bare = 2 if name.startswith(("python/", "numpy/", "xlsxwriter/", "libraries/chardet/")) else 0
    py_compile.compile(str(source), f"{source}c", name, True, bare, unchecked)
    source.unlink()
`);
