# The part of Python's library that the page and the Windows zip carry: what the harness and scripts
# import, and what that imports in turn, if only inside a function. Built-in modules need no entry.
set(python_modules
    __future__ _ast_unparse _collections_abc _colorize _opcode_metadata _py_warnings _pylong _weakrefset abc
    annotationlib ast bisect codecs collections contextlib copy copyreg dataclasses decimal difflib dis
    encodings enum fractions functools hashlib heapq importlib inspect io json keyword linecache locale
    numbers opcode operator pprint random re reprlib signal statistics string struct textwrap threading
    token tokenize traceback types typing warnings weakref)
