// Runs a page's scripts in order, modules too.
const evaluate = eval; // by another name, it runs in the global scope

const attributesOf = (tag) => Object.fromEntries([...tag.matchAll(/([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?/g)]
  .map(([, name, ...values]) => [name.toLowerCase(), values.find((value) => value !== undefined) || ""]));

function resolve(from, address) {
  return decodeURIComponent(new URL(address, `file:///${encodeURI(from)}`).pathname.slice(1));
}

// `with` keeps an import alive, as a module does, and lets two modules import each other.
function asFunction(text) {
  const given = [];
  const used = [];
  const pairs = (list) => list.split(",").map((part) => part.trim().split(/\s+as\s+/)).filter(([name]) => name);
  const blank = (match) => match.replace(/[^\n]/g, "");
  const body = text
    .replace(/^[ \t]*import\b\s*(?:([^'"();]*?)\s*from\s*)?(["'])(.*?)\2;?/gm, (match, clause = "", _, address) => {
      const named = /{([^}]*)}/.exec(clause);
      const rest = pairs(clause.replace(/{[^}]*}/, "")).map(([name, alias]) => (alias ? ["*", alias] : ["default", name]));
      used.push([address, [...rest, ...pairs(named ? named[1] : "")]]);
      return blank(match);
    })
    .replace(/\bexport\s*{([^}]*)};?/g, (match, list) => given.push(...pairs(list)) && blank(match))
    .replace(/\bexport\s+(default\s+)?(?=(?:async\s+)?(?:function\*?|class|const|let|var)\s+(?!extends\b)([\p{L}\w$]+))/gu,
      (match, isDefault, name) => given.push([name, isDefault ? "default" : name]) && blank(match))
    .replace(/\bexport\s+default\b/g, "__exports.default =");
  const getters = given.map(([name, alias = name]) => `Object.defineProperty(__exports, "${alias}", { get: () => ${name} });`);
  return { used, text: `(function (__exports, __imports, __ready) { with (__imports) { (async () => { ${getters.join("")} __ready(); ${body}\n})() } })` };
}

exports.attributesOf = attributesOf;
exports.resolve = resolve;

// `failed` gets a script that cannot even be read.
exports.runScripts = (game, { guarded, failed, useLibrary }) => {
  // Files that are dropped on Pong Lab's page lose their folders.
  const find = (from, address) => [resolve(from, address), address.split("/").pop()].find((path) => path in game.files);
  const compile = (file, firstLine, text) => {
    try {
      return Function(text) && true;
    } catch (error) {
      return failed(file, firstLine, text, error);
    }
  };
  const modules = new Map();
  const runModule = (file, firstLine, source) => {
    const given = {};
    const { used, text } = asFunction(source);
    const imports = Object.create(null);
    modules.set(file, given);
    const ready = () => used.forEach(([address, names]) => {
      const path = find(file, address);
      if (!path) {
        throw new Error(`The script ${address} is not among the game's files.`);
      }
      const module = modules.get(path) || runModule(path, 0, game.files[path]);
      names.forEach(([name, alias = name]) => Object.defineProperty(imports, alias, { get: () => (name === "*" ? module : module[name]) }));
    });
    if (compile(file, firstLine, text)) {
      evaluate(text)(given, imports, ready);
    }
    return given;
  };

  const page = game.files[game.page].replace(/<!--[^]*?-->/g, (comment) => comment.replace(/[^\n]/g, ""));
  const scripts = [...page.matchAll(/<script\b([^>]*)>([^]*?)<\/script/gi)].map((match) => (
    { ...attributesOf(match[1]), text: match[2], firstLine: page.slice(0, match.index).split("\n").length - 1 }));
  const isLate = (script) => script.type === "module" || "defer" in script;
  for (const script of [...scripts.filter((each) => !isLate(each)), ...scripts.filter(isLate)]) {
    const file = script.src ? find(game.page, script.src) : game.page;
    const [firstLine, text] = script.src ? [0, game.files[file]] : [script.firstLine, script.text];
    if (useLibrary(script.src || "") || !/^(|module|.*script)$/i.test(script.type || "")) {
      continue;
    }
    if (!file) {
      guarded(() => { throw new Error(`The script ${script.src} is not among the game's files.`); });
    } else if (script.type === "module") {
      guarded(() => modules.has(file) && script.src || runModule(file, firstLine, text));
    } else if (compile(file, firstLine, text)) {
      guarded(() => evaluate(text));
    }
  }
};
