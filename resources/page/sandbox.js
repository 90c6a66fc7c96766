// Runs a user's code where it can do no harm: in a worker, in a frame that has no origin and so no
// storage, and whose policy allows no request.
const frameText = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
let worker;
onmessage = ({ data, ports: [port] }) => {
  if (worker) worker.terminate();
  worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = (event) => port.postMessage({ uncaught: event.message || "the worker did not start" });
  port.onmessage = (event) => worker.postMessage(event.data, event.ports);
};
</script>`;

export class Sandbox {
  constructor() {
    this.frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: frameText });
    this.frame.sandbox = "allow-scripts";
    this.loaded = new Promise((resolve) => { this.frame.onload = ({ target }) => resolve(target); });
    document.body.append(this.frame);
  }

  // In place of any earlier program. The port leads to its worker, and tells of an error as { uncaught }.
  run(program) {
    const { port1, port2 } = new MessageChannel();
    this.loaded.then(({ contentWindow }) => contentWindow && contentWindow.postMessage(program, "*", [port2]));
    return port1;
  }

  // The worker ends with its frame, even in an endless loop.
  close() {
    this.frame.remove();
  }
}
