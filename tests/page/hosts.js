// Web servers for build/web, which send nothing but the files. The scratch folder's files lie beside the page.
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { inCheckout, scratch } = require("./visit.js");

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const find = (name) => [inCheckout("build/web"), scratch].map((folder) => path.join(folder, name)).find(fs.existsSync);

function send(response, name, headers = {}) {
  const file = name && find(name);
  response.writeHead(file ? 200 : 404, { "Content-Type": types[path.extname(name)] || "application/octet-stream", ...headers });
  response.end(file ? fs.readFileSync(file) : "");
}

// Canvas sends only small pages and style sheets itself: Attachment#can_be_proxied? in its source.
const canvasSends = (name) => !find(name) || fs.statSync(find(name)).size < ({ ".html": 128, ".css": 64 }[path.extname(name)] || 0) * 1024;

const heard = []; // each path that a server was asked for

async function listen(serve) {
  const server = http.createServer((request, response) => {
    heard.push(request.url);
    serve(new URL(request.url, "http://host"), response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return Object.assign(server, { origin: `http://127.0.0.1:${server.address().port}` });
}

async function startHosts() {
  // Another site, where each file has an address of its own that leads to no neighbor.
  const store = await listen(({ searchParams }, response) => send(response, searchParams.get("file") || "", {
    "Content-Disposition": "attachment", ...(searchParams.get("host") === "readable" && { "Access-Control-Allow-Origin": "*" }),
  }));
  const front = await listen(({ pathname }, response) => {
    const [, host, rest] = pathname.match(/^\/([^/]*)\/?(.*)/);
    const file = decodeURIComponent(rest) || "index.html";
    if (host === "course" || canvasSends(file)) {
      send(response, file);
    } else {
      response.writeHead(302, { Location: `${store.origin}/stored?${new URLSearchParams({ host, file })}` }).end();
    }
  });
  return {
    address: `${front.origin}/course/`,
    redirecting: { readable: `${front.origin}/readable/`, unreadable: `${front.origin}/unreadable/` },
    origins: [front.origin, store.origin],
    heard,
    closeHosts: () => [front, store].forEach((server) => server.close()),
  };
}

module.exports = { startHosts };
