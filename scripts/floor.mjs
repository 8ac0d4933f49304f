// Fails on whatever the page uses that a browser in package.json's browserslist lacks.
//
//   node scripts/floor.mjs [FILE...]

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";
import browserslist from "browserslist";
import * as css from "css-tree";
import { transformSync } from "esbuild";
import ts from "typescript";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const PAGE = "src/dond/page";
// Where Python runs in the page, the floor is Pyodide's.
const EXEMPT = join(PAGE, "js", "embedded");

/** What an older browser does well without. The code must not count on any of these. */
const OPTIONAL = new Set([
  "@font-face ascent-override",
  "@font-face descent-override",
  "@page",
  "@property",
  "-webkit-tap-highlight-color",
  "forced-color-adjust",
  "text-wrap",
  "Document.exitFullscreen",
  "Document.fullscreenElement",
  "Document.fullscreenEnabled",
  "Element.requestFullscreen",
  "Navigator.userActivation",
  "Navigator.vibrate",
  "Navigator.wakeLock",
  "UserActivation.hasBeenActive",
  "WakeLock.request",
  "WakeLockSentinel.release",
  "WakeLockSentinel.released",
  // Safari lacks these in a flex box, and has them in a grid.
  "align-content: end",
  "align-content: start",
]);

/** MDN files units by family. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

const floor = browserslist().map((browser) => browser.split(" "));
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The browsers of the floor that lack a feature, or have it only under a prefix not given. */
function lacking(feature, prefixed = false) {
  if (!feature?.__compat) return [];
  return floor.filter(([name, version]) => {
    const ways = [feature.__compat.support[name]].flat().filter((way) => {
      const { version_added: added, flags, alternative_name: renamed } = way;
      return added && !flags && !renamed && inOrder(added.replace("≤", ""), version) <= 0;
    });
    // Partial support will do, unless the whole of it is under a prefix.
    const needsPrefix = ways.some((way) => way.prefix);
    const works = (way) => (way.prefix ? prefixed : !(needsPrefix && way.partial_implementation));
    return !ways.some(works);
  });
}

/** MDN files a function under the type of its result. */
function functionNamed(name, types = mdn.css.types) {
  if (types[name]) return types[name];
  const kinds = Object.entries(types).filter(([key]) => key !== "__compat");
  return kinds.map(([, kind]) => functionNamed(name, kind)).find(Boolean);
}

function checkStyles(file, report) {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  const tree = css.parse(readFileSync(file, "utf8"), {
    positions: true,
    parseCustomProperty: true,
  });
  css.walk(tree, function (node) {
    const { type, name, property, unit } = node;
    const uses = (what, ...feature) => report(node.loc.start.line, what, lacking(...feature));
    if (type === "Atrule") {
      if (name === "supports") return css.walk.skip;
      uses(`@${name}`, atRules[name]);
    }
    if (type === "Rule" || type === "Atrule") {
      if (this.rule) uses("nesting", selectors.nesting);
    } else if (type === "Declaration" && !this.rule) {
      if (this.atrule.name === "property") return css.walk.skip;
      uses(`@${this.atrule.name} ${property}`, atRules[this.atrule.name]?.[property]);
    } else if (type === "Declaration") {
      const prefixed = this.block.children.some((each) => each.property === `-webkit-${property}`);
      uses(property, properties[property], prefixed);
    } else if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      if (OPTIONAL.has(property) || !this.rule) return;
      uses(`${property}: ${name}`, properties[property]?.[name]);
    } else if (type === "PseudoClassSelector" || type === "PseudoElementSelector") {
      uses(`:${name}`, selectors[name]);
    } else if (type === "Function") {
      uses(`${name}()`, functionNamed(name));
    } else if (type === "Dimension") {
      uses(unit, types.length[UNITS.find(([family]) => family.test(unit))?.[1] ?? unit]);
    } else if (type === "FeatureRange") {
      uses("a range in a media query", atRules.media.range_syntax);
    } else if (type === "Feature") {
      uses(`(${name})`, atRules.media[name]);
    } else if (type === "Raw" && node.value.trim()) {
      report(node.loc.start.line, "nesting, or what cannot be parsed,", floor);
    }
  });
}

/** Syntax is too new if esbuild would have to rewrite it. */
function checkSyntax(file, report) {
  const source = readFileSync(file, "utf8");
  const linesFor = (target) => transformSync(source, { target }).code.split("\n");
  const written = linesFor("esnext");
  for (const browser of floor) {
    const needed = new Set(linesFor(browser.join("")));
    const rewritten = written.find((line) => !needed.has(line));
    if (rewritten) report(1, `the syntax of \`${rewritten.trim()}\``, [browser]);
  }
}

/** TypeScript knows what each name belongs to, so `x.at` is looked up as Array's or String's. */
function checkNames(file, program, report) {
  const source = program.getSourceFile(file);
  const checker = program.getTypeChecker();
  const known = (owner) => mdn.api[owner] ?? mdn.javascript.builtins[owner];
  const family = (type) => [type, ...(type.getBaseTypes() ?? type.types ?? []).flatMap(family)];

  function ownersOf(node, declared) {
    const { parent } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return ["Window"];
    const type = checker.getApparentType(checker.getTypeAtLocation(parent.expression));
    const named = [declared.parent.name?.text, parent.expression.getText()];
    return [...named, ...family(type.getNonNullableType()).map((each) => each.symbol?.name)].map(
      (owner) => owner?.replace(/^Readonly|Constructor$/, ""),
    );
  }

  (function visit(node) {
    ts.forEachChild(node, visit);
    const declared = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return;
    const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const { text } = node;
    const owners = ownersOf(node, declared);
    for (const owner of owners) {
      const ofClass = node.parent.expression?.getText() === owner;
      const feature = (ofClass && known(owner)?.[`${text}_static`]) || known(owner)?.[text];
      if (feature) return report(line, `${owner}.${text}`, lacking(feature));
    }
    if (owners.includes("Window")) report(line, text, lacking(known(text)));
  })(source);
}

const everyFile = () => readdirSync(PAGE, { recursive: true }).map((file) => join(PAGE, file));
const files = process.argv.length > 2 ? process.argv.slice(2) : everyFile();
const checked = files.filter((file) => !file.startsWith(EXEMPT)).map((file) => resolve(file));
const scripts = checked.filter((file) => file.endsWith(".js"));
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
const program = ts.createProgram(scripts, options);

for (const file of checked) {
  const report = (line, what, browsers) => {
    if (!browsers.length || OPTIONAL.has(what)) return;
    const names = browsers.map((browser) => browser.join(" ")).join(", ");
    console.log(`${relative(".", file)}:${line}: ${what} is too new for ${names}`);
    process.exitCode = 1;
  };
  if (file.endsWith(".css")) checkStyles(file, report);
  if (file.endsWith(".js")) {
    checkSyntax(file, report);
    checkNames(file, program, report);
  }
}
