// node python_library.js PYODIDE OUTPUT MODULE...: runs python_library.py, for the build.
/* eslint-env node */
const fs = require("node:fs");
const [folder, output, ...modules] = process.argv.slice(2);

require(`${folder}/pyodide.js`).loadPyodide({ env: { PYTHONHASHSEED: "0" } }).then((pyodide) => {
  pyodide.runPython(fs.readFileSync(`${__dirname}/python_library.py`, "utf8"));
  fs.writeFileSync(output, pyodide.globals.get("compiled_library")(modules.join(" ")).toJs());
});
