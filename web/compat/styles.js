/** Finds what a style sheet uses. What stands inside `@supports` is meant to be optional. */
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { data } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = Object.assign(
  {},
  ...[types.image, types.gradient, types["basic-shape"], types["easing-function"], types.color],
  types,
);

const unitOf = (unit) =>
  /^cq/.test(unit) ? types.length.container_query_length_units : types.length[unit];

function* usedBy(node) {
  if (node.type === "atrule") yield [`@${node.name}`, atRules[node.name]];
  if (node.type === "rule") {
    const pseudos = [];
    selectorParser((root) => root.walkPseudos(({ value }) => void pseudos.push(value))).processSync(
      node.selector,
    );
    for (const pseudo of pseudos) yield [pseudo, selectors[pseudo.replace(/^:+/, "")]];
  }
  if (node.type !== "decl") return;
  const property = properties[node.prop];
  yield [node.prop, property];
  const parts = [];
  valueParser(node.value).walk((part) => void parts.push(part));
  for (const { type, value } of parts) {
    const { unit } = valueParser.unit(value);
    if (type === "function") yield [`${value}()`, FUNCTIONS[value]];
    else if (type === "word" && unit) yield [unit, unitOf(unit)];
    else if (type === "word") yield [`${node.prop}: ${value}`, property?.[value]];
  }
}

const isOptional = (node) => Boolean(node) && (node.name === "supports" || isOptional(node.parent));

export function usedInStyles(css) {
  const uses = [];
  postcss.parse(css).walk((node) => {
    if (isOptional(node)) return;
    for (const [name, feature] of usedBy(node))
      uses.push({ name, feature, line: node.source.start.line });
  });
  return uses;
}
