// Gets the compiled program, or Python. Each is packed beforehand, since many hosts compress nothing.

// Some hosts, such as Canvas, redirect each file to another site. A page may not read that, but may run it.
async function loadAsScript(name) {
  const script = Object.assign(document.createElement("script"), { src: `${name}.js` });
  await new Promise((onload, fail) => document.head.append(Object.assign(script, {
    onload, onerror: () => fail(new Error(`${name}.js could not be fetched`)),
  }))).finally(() => script.remove());
  const text = atob(window.ponglabPack);
  delete window.ponglabPack;
  return new Response(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
}

// `count` is told the size of each part that comes.
export async function downloadPack(name, count, signal = undefined) {
  const response = await fetch(name, { signal }).catch((error) => (signal && signal.aborted ? Promise.reject(error) : loadAsScript(name)));
  if (!response.ok) {
    throw new Error(`${name}: the server answered ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter, { signal }).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// A `count` that shows in the box's bar and status.
export function showDownload(box, words) {
  const [bar, status] = ["progress", "[role=status]"].map((part) => box.querySelector(part));
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  bar.value = 0;
  return (bytes) => {
    bar.value += bytes;
    status.textContent = `${words}: ${megabytes(bar.value)} of ${megabytes(bar.max)} MB`;
  };
}
