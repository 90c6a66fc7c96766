// Every call into the program. Where the browser has JavaScript Promise Integration, a call can stop
// halfway to wait for Python. The program is not reentrant, so other calls then wait their turn.
export const canSuspend = "Suspending" in WebAssembly;

const queue = [];
let isBusy = false;
let hasSuspended = false;

// An import that the program calls like any other, though `wait` returns a promise.
export function suspending(wait) {
  return !canSuspend ? wait : new WebAssembly.Suspending((...given) => {
    hasSuspended = true;
    return wait(...given);
  });
}

// The program can suspend only under one of these. It runs at once, as far as it can.
export const suspendable = (compiled) => (canSuspend ? WebAssembly.promising(compiled) : compiled);

function run({ call, result }) {
  isBusy = true;
  hasSuspended = false;
  try {
    const ended = Promise.resolve(call()).catch((error) => reportError(error));
    return !hasSuspended ? result() : ended.then(result).finally(() => {
      isBusy = false;
      runQueue();
    });
  } finally {
    isBusy = hasSuspended;
  }
}

function runQueue() {
  while (!isBusy && queue.length > 0) {
    const next = queue.shift();
    next.resolve(run(next));
  }
}

// Returns `result()` once `call()` has ended, or a promise of it if that is later.
// Of neighbors in the queue that have the same `kind`, only the last is made.
export function enter({ call, result = () => null, kind }) {
  if (!isBusy) {
    const outcome = run({ call, result });
    runQueue();
    return outcome;
  }
  if (kind && queue.length > 0 && queue[queue.length - 1].kind === kind) {
    queue.pop().resolve(null);
  }
  return new Promise((resolve) => queue.push({ call, result, kind, resolve }));
}

export const isInProgram = () => isBusy;
