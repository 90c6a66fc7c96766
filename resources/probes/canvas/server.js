// For `watch`: gives the game to the user's browser, and passes on the rows that come back.
const types = { html: "text/html; charset=utf-8", js: "text/javascript; charset=utf-8", mjs: "text/javascript", css: "text/css", svg: "image/svg+xml" };

exports.serve = (game, nodeRequire, process) => {
  const [fs, path] = [nodeRequire("fs"), nodeRequire("path")];
  const secret = nodeRequire("crypto").randomUUID(); // other users of this computer can reach the port
  const folder = process.argv[2];
  let watched = "";

  function contentOf(name) {
    if (name === "ponglab-probe.js") {
      return `globalThis.ponglabWatched = ${JSON.stringify(watched.split("\t").slice(1))};\n${fs.readFileSync(process.argv[1], "utf8")}`;
    }
    if (name === game.page) {
      return game.files[name].replace(/<script\b/i, `<script src="/${secret}/ponglab-probe.js"></script>$&`);
    }
    return name in game.files ? game.files[name] : fs.readFileSync(path.join(folder, path.join("/", name)));
  }

  const server = nodeRequire("http").createServer((request, response) => {
    try {
      const [, given, name] = /^\/([^/]*)\/(.*)$/.exec(decodeURIComponent(new URL(request.url, "http://localhost").pathname));
      if (given !== secret) {
        response.writeHead(404).end();
      } else if (request.method === "POST") {
        request.on("data", (rows) => process.stdout.write(rows)).on("end", () => response.end());
      } else {
        const content = contentOf(name);
        response.writeHead(200, { "Content-Type": types[name.split(".").pop()] || "application/octet-stream" }).end(content);
      }
    } catch (error) {
      response.writeHead(404).end();
    }
  });
  process.stdin.setEncoding("utf8").on("end", () => process.exit()).on("data", (text) => {
    watched += text;
    if (watched.endsWith("\n")) {
      watched = watched.trim();
      server.listen(0, "127.0.0.1", () => process.stdout.write(`open\thttp://127.0.0.1:${server.address().port}/${secret}/${encodeURI(game.page)}\n`));
    }
  });
};
