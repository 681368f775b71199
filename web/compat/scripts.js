/**
 * Finds the built-ins that scripts use. It goes by types, so `list.at` is Array's and nobody else's.
 * What is followed by `?.`, or is only tested, is meant to be optional.
 */
import ts from "typescript";
import { data, lacking } from "./support.js";

const { builtins, regular_expressions: patterns } = data.javascript;
const OWNERS = { ...data.api, ...builtins.Intl, ...builtins };
const GLOBALS = { ...data.api.Window, ...data.api, ...builtins };
// Looking a type up is slow, so only names that are too new somewhere are looked up.
const SUSPECTS = new Set(
  [GLOBALS, ...Object.values(OWNERS)]
    .flatMap(Object.entries)
    .flatMap(([name, feature]) => (lacking(feature).length ? name.replace("_static", "") : [])),
);

function isOptional(use) {
  const { parent } = use;
  if (parent.questionDotToken && parent.expression === use) return true;
  if (ts.isBinaryExpression(parent))
    return (
      parent.left === use && parent.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken
    );
  return (
    parent.operator === ts.SyntaxKind.ExclamationToken ||
    ts.isTypeOfExpression(parent) ||
    ts.isIfStatement(parent)
  );
}

function builtInAt(node, program) {
  const checker = program.getTypeChecker();
  const declared = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declared.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) return;
  const { text, parent } = node;
  if (parent.name !== node) return { name: text, feature: GLOBALS[text], use: node };
  const receiver = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const named = [parent.expression.getText(), ...typeNames(checker.getApparentType(receiver))];
  for (const owner of named) {
    const members = /^(window|globalThis)$/.test(owner) ? GLOBALS : OWNERS[owner];
    const feature = (owner === named[0] && members?.[`${text}_static`]) || members?.[text];
    if (feature) return { name: `${owner}.${text}`, feature, use: parent };
  }
}

/** A type's name and its ancestors', as MDN has them. */
function typeNames(type) {
  const name = type.symbol?.name.replace(/^Readonly|Constructor$/, "");
  const others = type.types ?? type.target?.getBaseTypes?.() ?? type.getBaseTypes() ?? [];
  return [name?.replace("IteratorObject", "Iterator"), ...others.flatMap(typeNames)];
}

export function usedInScripts(files, options) {
  const program = ts.createProgram(files, options);
  program.getTypeChecker();
  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const note = (node, name, feature) => {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      uses.push({ file, line, name, feature });
    };
    const visit = (node) => {
      if (ts.isTypeNode(node)) return;
      if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) {
        if (/\(\?<[=!]/.test(node.text)) note(node, "lookbehind", patterns.lookbehind_assertion);
      } else if (ts.isIdentifier(node) && SUSPECTS.has(node.text)) {
        const isRead = node.parent.name !== node || ts.isPropertyAccessExpression(node.parent);
        const found = isRead && builtInAt(node, program);
        if (found && !isOptional(found.use)) note(node, found.name, found.feature);
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return uses;
}
