// As much of a document as a canvas game uses. Its elements have no tree and no layout.
const { Context } = require("context");
const { attributesOf, resolve } = require("scripts");

// For what has no bearing on the game, such as sound: it can be called, and has every member.
const fixed = { [Symbol.toPrimitive]: () => 0, [Symbol.toStringTag]: "Anything", then: (next) => Promise.resolve().then(next) };
const anything = new Proxy(function () {}, {
  get: (_, key) => (Object.hasOwn(fixed, key) ? fixed[key] : anything),
  set: () => true,
  apply: () => anything,
  construct: () => anything,
});

exports.anything = anything;

exports.makeDocument = (game, { listeners, note, later, fire }) => {
  const elements = [];

  class Element {
    constructor(tag, attributes = {}) {
      Object.assign(this, { value: "", textContent: "", innerHTML: "", innerText: "", id: "", dataset: {}, children: [], attributes });
      Object.assign(this, { tagName: tag.toUpperCase(), style: { setProperty() {} }, className: attributes.class || "" });
      this.size = tag === "canvas" ? { width: 300, height: 150 } : {};
      Object.entries(attributes).forEach(([name, value]) => this.setAttribute(name, value));
      const classes = new Set(this.className.split(/\s+/));
      this.classList = { add: (name) => classes.add(name), remove: (name) => classes.delete(name), contains: (name) => classes.has(name),
        toggle: (name) => classes.delete(name) || classes.add(name) };
      elements.push(...(elements.length < 2000 ? [this] : []));
    }

    get [Symbol.toStringTag]() { return "HTMLElement"; }
    get width() { return this.size.width || 0; }
    set width(value) { this.size.width = parseInt(value, 10); }
    get height() { return this.size.height || 0; }
    set height(value) { this.size.height = parseInt(value, 10); }
    get clientWidth() { return this.width || globalThis.innerWidth; }
    get clientHeight() { return this.height || globalThis.innerHeight; }
    get offsetWidth() { return this.clientWidth; }
    get offsetHeight() { return this.clientHeight; }
    get parentNode() { return globalThis.document.body; }
    get parentElement() { return globalThis.document.body; }
    get src() { return this.attributes.src; }

    set src(address) {
      const [width, height] = game.pictures[resolve(game.page, address)] || [];
      this.size = { width, height, ...this.size };
      Object.assign(this, { naturalWidth: width, naturalHeight: height, complete: true }).attributes.src = address;
      later(() => ["load", "canplaythrough", "loadeddata"].forEach((type) => fire(type, {}, [this])));
    }

    setAttribute(name, value) {
      this.attributes[name] = value;
      if (name.startsWith("on")) {
        this[name] = (event) => Function("event", value).call(this, event);
      } else if (name.startsWith("data-")) {
        this.dataset[name.slice(5).replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = value;
      } else if (name !== "style") {
        this[name] = name === "checked" || value;
      }
    }

    matches(selectors) {
      return selectors.split(",").some((selector) => (selector.trim().split(/[\s>]+/).pop().replace(/\[.*]|:.*/, "").match(/[#.]?[\w-]+/g) || [])
        .every((part) => (part[0] === "#" ? this.id === part.slice(1)
          : part[0] === "." ? this.classList.contains(part.slice(1)) : this.tagName === part.toUpperCase())));
    }

    getAttribute(name) { return name in this.size ? String(this.size[name]) : this.attributes[name]; }
    getContext() { return this.context = this.context || new Context(this, note); }
    getBoundingClientRect() { return { left: 0, top: 0, x: 0, y: 0, width: this.clientWidth, height: this.clientHeight, right: this.clientWidth, bottom: this.clientHeight }; }
    addEventListener(type, callback, options) { listeners.push({ target: this, type, callback, once: Boolean(options && options.once) }); }
    removeEventListener(type, callback) { listeners.splice(0, Infinity, ...listeners.filter((each) => each.type !== type || each.callback !== callback)); }
    dispatchEvent(event) { fire(event.type, event, [this]); }
    click() { fire("click", {}, [this]); }
    querySelectorAll(selectors) { return elements.filter((each) => each.matches(selectors)); }
    querySelector(selectors) { return this.querySelectorAll(selectors)[0] || (/^[\w-]+$/.test(selectors) ? null : new Element("div")); }
    getElementById(id) { return elements.find((each) => each.id === id) || new Element("div", { id }); }
    getElementsByTagName(tag) { return this.querySelectorAll(tag); }
    getElementsByClassName(name) { return this.querySelectorAll(`.${name}`); }
    createElement(tag) { return new Element(tag); }
    appendChild(child) { return child; }
    cloneNode() { return this; }
    play() { return Promise.resolve(); }
  }
  Object.assign(Element.prototype, { offsetLeft: 0, offsetTop: 0, scrollLeft: 0, scrollTop: 0, createTextNode: anything, fonts: anything });
  ("append prepend remove removeChild replaceChild replaceChildren insertBefore insertAdjacentHTML insertAdjacentElement removeAttribute focus "
    + "blur pause load write requestFullscreen requestPointerLock showModal close scrollIntoView animate canPlayType before after")
    .split(" ").forEach((name) => { Element.prototype[name] = () => {}; });

  const markup = game.files[game.page].replace(/<script\b[^]*?<\/script|<!--[^]*?-->/gi, "");
  for (const [, tag, attributes] of markup.matchAll(/<([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^>])*)>/gi)) {
    new Element(tag.toLowerCase(), attributesOf(attributes));
  }
  const document = new Element("#document");
  const part = (tag) => document.querySelector(tag) || new Element(tag);
  Object.assign(document, { body: part("body"), head: part("head"), documentElement: part("html"), readyState: "loading", hidden: false, hasFocus: () => true });
  return { document, elements, Element };
};
