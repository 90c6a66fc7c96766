// The keyboard. An unseen text area has the focus, so that accents, input methods and pasting work.
import { tell } from "./program.js";

export const field = document.getElementById("keys");
const isMac = /Mac|iPad|iPhone/.test(navigator.platform);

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
  if (key.control && /^[^ -~]$/.test(key.key) && label.length === 1) {
    key.key = label; // Ctrl+C on a Russian keyboard
  }
  if (/^\S$/.test(key.key) && key.key.toLowerCase() === key.key.toUpperCase()) {
    key.shift = false; // it was spent on typing the symbol
  }
  return key;
}

function takeKey(event) {
  if (event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key)) {
    return;
  }
  const key = { ...describe(event), down: event.type === "keydown" };
  if ((key.control && /^v$/i.test(key.key)) || (key.shift && key.key === "Insert")) {
    return; // it comes back as a paste
  }
  const isBrowsers = key.control || key.alt || /^F\d/.test(event.key);
  if (tell("key", key) || !isBrowsers) {
    event.preventDefault();
  }
}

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
  field.inputMode = touched && tell("wantsText") ? "text" : "none";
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
