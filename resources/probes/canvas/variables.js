// Finds, reads and sets a game's numbers, and puts all of its state back as it was.
const mostThings = 3000;
const mostItems = 40; // of one list
const mostKept = 600; // items of one list that are put back: each brick must be
const deepest = 7;

const asNumber = (value) => (typeof value === "number" || typeof value === "boolean" ? Number(value) : NaN);
const isThing = (value) => value !== null && (typeof value === "object" || typeof value === "function");

// What a browser gives has a tag, such as HTMLCanvasElement. So have the stand-ins.
function keysOf(thing) {
  if (Array.isArray(thing)) {
    return Object.keys(thing).slice(0, mostItems);
  }
  if (thing[Symbol.toStringTag] !== undefined) {
    return [];
  }
  const inherited = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(thing) || {}))
    .filter(([key, { value, enumerable }]) => enumerable && typeof value === "number" && !Object.hasOwn(thing, key));
  return [...Object.keys(thing), ...inherited.map(([key]) => key)];
}

// The items of long lists, sets and maps have no path.
function addUnlisted(things) {
  const itemsOf = (thing) => (
    Array.isArray(thing) || thing instanceof Set || thing instanceof Map ? [...thing.values()].slice(0, mostKept) : []);
  const queue = [...things].flatMap(itemsOf);
  for (let index = 0; index < queue.length && things.size < 3 * mostThings; ++index) {
    const thing = queue[index];
    if (isThing(thing) && thing !== globalThis && !things.has(thing)) {
      things.add(thing);
      queue.push(...itemsOf(thing), ...keysOf(thing).map((key) => (Object.getOwnPropertyDescriptor(thing, key) || {}).value));
    }
  }
}

exports.asNumber = asNumber;

exports.Variables = class {
  constructor() {
    this.before = new Set(Object.getOwnPropertyNames(globalThis));
    this.scopes = new Map(); // by name: each has a getter and a setter for each of its variables
    this.calls = new Map();
    this.instances = {};
    this.paths = new Map();
  }

  // A function that makes closures may be called once for each paddle.
  declare(scope, statement, accessors) {
    const call = Math.min((this.calls.get(statement) || 0) + 1, 4);
    const name = call > 1 ? `${scope}#${call}` : scope;
    this.calls.set(statement, call);
    this.scopes.set(name, Object.defineProperties(this.scopes.get(name) || {}, Object.getOwnPropertyDescriptors(accessors)));
  }

  globalNames() {
    return Object.keys(globalThis).filter((name) => !this.before.has(name));
  }

  // Each value with its path. A thing that has two paths gets the shorter one.
  walk() {
    const queue = this.globalNames().map((name) => ({ path: name, root: globalThis, keys: [name] }));
    this.scopes.forEach((root, path) => queue.push(...Object.keys(root).map((key) => ({ path: `${path}.${key}`, root, keys: [key] }))));
    const seen = new Set([globalThis]);
    const spare = Object.keys(this.instances).map((name) => ({ path: `new ${name}`, root: this.instances, keys: [name] }));
    for (let index = 0; index < queue.length || spare.length > 0; ++index) {
      queue.push(...(index === queue.length ? spare.splice(0, 1) : []));
      const entry = queue[index];
      entry.value = this.valueAt(entry);
      if (isThing(entry.value) && !seen.has(entry.value) && seen.size < mostThings && entry.keys.length < deepest) {
        seen.add(entry.value);
        for (const key of keysOf(entry.value)) {
          queue.push({ path: entry.path + (/^\d/.test(key) ? `[${key}]` : `.${key}`), root: entry.root, keys: [...entry.keys, key] });
        }
      }
    }
    return queue;
  }

  valueAt({ root, keys }) {
    try {
      return keys.reduce((thing, key) => thing[key], root);
    } catch (error) {
      return undefined; // it has no value yet, or none any more
    }
  }

  find() {
    const found = this.walk().filter(({ value }) => !Number.isNaN(asNumber(value)));
    found.forEach((entry) => this.paths.set(entry.path, entry));
    return found.map(({ path }) => path);
  }

  learn(paths) {
    if (!paths.every((path) => this.paths.has(path))) {
      this.find();
    }
  }

  read(path) {
    return this.paths.has(path) ? asNumber(this.valueAt(this.paths.get(path))) : NaN;
  }

  write(path, number) {
    const { root, keys } = this.paths.get(path) || { keys: [] };
    const owner = this.valueAt({ root, keys: keys.slice(0, -1) });
    const key = keys[keys.length - 1];
    if (isThing(owner)) {
      Reflect.set(owner, key, typeof owner[key] === "boolean" ? number !== 0 : number);
    }
  }

  // Returns a function that puts it all back.
  snapshot(more) {
    const things = new Set([...more, this.instances, ...this.walk().map(({ value }) => value).filter(isThing)]);
    const plain = (thing) => Object.keys(thing).filter((key) => "value" in Object.getOwnPropertyDescriptor(thing, key));
    const owners = [[globalThis, this.globalNames()], ...[...this.scopes.values()].map((scope) => [scope, Object.keys(scope)])];
    const lists = [];
    things.delete(globalThis);
    addUnlisted(things);
    for (const thing of things) {
      if (Array.isArray(thing) || thing instanceof Set || thing instanceof Map) {
        lists.push([thing, Array.isArray(thing) ? [].concat(thing) : [...thing]]); // with the holes that `delete` leaves
      } else if (keysOf(thing).length > 0 || thing.constructor === Object) {
        owners.push([thing, plain(thing), true]);
      }
    }
    const copies = owners.map(([root, names, isWhole]) => (
      { root, isWhole, values: new Map(names.map((name) => [name, this.valueAt({ root, keys: [name] })])) }));
    const scopes = [...this.scopes].map(([name, scope]) => [name, scope, Object.getOwnPropertyDescriptors(scope)]);
    return () => {
      scopes.forEach(([name, scope, accessors]) => this.scopes.set(name, Object.defineProperties(scope, accessors)));
      for (const { root, isWhole, values } of copies) {
        (isWhole ? plain(root) : []).filter((key) => !values.has(key)).forEach((key) => Reflect.deleteProperty(root, key));
        values.forEach((value, name) => this.valueAt({ root, keys: [name] }) === value || Reflect.set(root, name, value));
      }
      for (const [list, items] of lists.filter(([each]) => !Object.isFrozen(each))) {
        if (Array.isArray(list)) {
          list.length = 0;
          list.length = items.length;
          items.forEach((item, index) => { list[index] = item; });
        } else {
          list.clear();
          items.forEach((item) => (list instanceof Set ? list.add(item) : list.set(...item)));
        }
      }
    };
  }
};
