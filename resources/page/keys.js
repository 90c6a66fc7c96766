// The keyboard. An unseen text area has the focus, so that accents, input methods and pasting work.
import { editingStrokes, isMac } from "./mac_keys.js";
import { interrupt, tell } from "./program.js";

export const field = document.getElementById("keys");
const held = new Map(); // by the browser's code: the keys that the program knows to be down
const composing = 229; // Safari gives this code to the Enter that has just ended a composition

// In the order of the PC's scan codes, by which widgets/look/key_places.h knows a key's place.
const places = [
  "", "", ..."1234567890", "Minus", "Equal", "", "", ..."QWERTYUIOP", "BracketLeft", "BracketRight", "", "",
  ..."ASDFGHJKL", "Semicolon", "Quote", "Backquote", "", "Backslash", ..."ZXCVBNM", "Comma", "Period", "Slash",
];

export function modifiersOf(event) {
  const typesSymbol = event.getModifierState("AltGraph");
  return {
    shift: event.shiftKey,
    control: (isMac ? event.metaKey : event.ctrlKey) && !typesSymbol,
    alt: event.altKey && !typesSymbol && !isMac,
  };
}

function describe(event) {
  const label = event.code.replace(/^(Key|Digit)/, "");
  const place = label ? places.indexOf(label) : -1;
  const key = { key: event.key, place: place < 0 ? 0 : place + 8, repeat: event.repeat, ...modifiersOf(event) };
  if ((isMac ? event.ctrlKey : key.alt && !key.control) && /^\d$/.test(label)) {
    return { ...key, key: `F${Number(label) || 11}`, place: 0, alt: false };
  }
  key.control = key.control || event.ctrlKey && isMac; // or it would type its letter
  if (key.control && /^[^ -~]$/.test(key.key) && label.length === 1) {
    key.key = label; // Ctrl+C on a Russian keyboard
  }
  if (/^\S$/.test(key.key) && key.key.toLowerCase() === key.key.toUpperCase()) {
    key.shift = false; // it was spent on typing the symbol
  }
  return key;
}

function passOn(event) {
  const key = { ...describe(event), down: event.type === "keydown" };
  const strokes = key.down && editingStrokes(event);
  if (strokes && interrupt("wantsText")) {
    strokes.forEach(tap);
    event.preventDefault();
    return;
  }
  if ((key.control && /^v$/i.test(key.key)) || (key.shift && key.key === "Insert")) {
    return; // it comes back as a paste
  }
  if (key.down) {
    held.set(event.code, key);
  } else {
    held.delete(event.code);
  }
  const isBrowsers = key.control || key.alt || /^F\d/.test(event.key);
  // A key that has to wait its turn counts as taken.
  if (tell("key", key) || !isBrowsers) {
    event.preventDefault();
  }
}

function takeKey(event) {
  if (!event.isComposing && event.keyCode !== composing && !["Dead", "Process", "Unidentified"].includes(event.key)) {
    passOn(event);
  }
  // While Command is down, a Mac tells of no other key's release.
  if (isMac && event.metaKey) {
    held.forEach(({ key, place }) => tell("key", { key, place, down: false }));
    held.clear();
  }
}

export const answers = { hasCommandKey: () => isMac };

export function tap(key) {
  [true, false].forEach((down) => tell("key", { ...key, down }));
}

function takeText(event) {
  if (!event.isComposing && field.value) {
    tell("text", { text: field.value });
    field.value = "";
  }
}

export function takeFocus() {
  field.focus({ preventScroll: true });
}

export function offerScreenKeyboard(touched) {
  field.inputMode = touched && interrupt("wantsText") ? "text" : "none";
}

export function listen() {
  field.addEventListener("keydown", takeKey);
  field.addEventListener("keyup", takeKey);
  field.addEventListener("input", takeText);
  field.addEventListener("compositionend", takeText);
  field.addEventListener("focus", () => tell("active", { on: true }));
  field.addEventListener("blur", () => tell("active", { on: false }));
  addEventListener("focus", takeFocus);
  takeFocus();
}
