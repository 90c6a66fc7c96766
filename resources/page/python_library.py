"""Cuts Pyodide's library down and compiles it, so that it starts sooner. The build runs this."""
import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER


def compiled_library(wanted: str) -> bytes:
    """A zip of those modules, and of the ones that Pyodide itself has imported."""
    names = {name.split(".")[0] for name in sys.modules} | set(wanted.split())
    source = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as library:
        for path in source.namelist():
            if path.endswith(".py") and path[:-3].split("/")[0] in names:
                code = compile(source.read(path), f"{source.filename}/{path}", "exec")
                header = MAGIC_NUMBER + bytes(12)  # with no source, there is no date to check
                library.writestr(zipfile.ZipInfo(path + "c"), header + marshal.dumps(code))
    return result.getvalue()
