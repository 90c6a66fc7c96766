// What the program calls in the page (widgets/browser). Emscripten links this in.
/* global addToLibrary, Module, UTF8ToString, safeSetTimeout, stringToNewUTF8 */
addToLibrary({
  askPageInJson__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  askPageInJson: (what, details) => {
    const answer = Module.answer(UTF8ToString(what), JSON.parse(UTF8ToString(details)));
    return stringToNewUTF8(JSON.stringify(answer === undefined ? null : answer));
  },

  // Not wrapped, since a call cannot be suspended through JavaScript.
  waitForPython: "=Module.waitForPython",
  copyPythonsBytes: "=Module.copyPythonsBytes",

  // In place of Emscripten's own, so that Qt's timers and wake-ups go through entries.js.
  emscripten_set_timeout__deps: ["$safeSetTimeout"],
  emscripten_set_timeout: (address, delay, argument) => safeSetTimeout(() => Module.callBack(address, argument), delay),
  emscripten_async_call__deps: ["$safeSetTimeout"],
  emscripten_async_call: (address, argument, delay) => safeSetTimeout(() => Module.callBack(address, argument), delay),
});
