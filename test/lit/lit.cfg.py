"""Runs this suite under LLVM's lit and FileCheck.

    lit test/lit --param pdl-opt=bin/pdl-opt

Without the parameter, pdl-opt comes from PATH. LLVM's tools come from beside
lit itself, or else from PATH.
"""

import atexit
import os
import shutil
import sys
import tempfile

import lit.formats

config.name = "pdl-opt"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".pdll", ".td", ".test"]
config.excludes = ["Inputs"]
config.available_features.add("system-" + {"win32": "windows"}.get(sys.platform, sys.platform))

# Temporary files stay out of the checkout.
scratch: str = tempfile.mkdtemp(prefix="pdl-opt-lit-")
atexit.register(shutil.rmtree, scratch, ignore_errors=True)
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(scratch, "tests")

binary: str | None = shutil.which(lit_config.params.get("pdl-opt", "pdl-opt"))
if binary is None:
    lit_config.fatal("pdl-opt was not found: put it on PATH, or pass --param pdl-opt=FILE")
tools: str = os.path.join(scratch, "bin")
os.mkdir(tools)
shutil.copy(binary, os.path.join(tools, "pdl-opt.exe" if os.name == "nt" else "pdl-opt"))

llvm_tools: str = os.path.dirname(os.path.realpath(sys.argv[0]))
config.environment["PATH"] = os.pathsep.join([tools, llvm_tools, config.environment["PATH"]])
