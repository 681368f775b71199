import type { Patch, View } from "../base/protocol";

type Node = Record<string, unknown> | unknown[];

/** A new view that shares all that the patch left alone. */
export function patched(view: View, patch: Patch): View {
  let next: unknown = { ...view, seq: patch.seq };
  for (const [pointer, ...value] of patch.ops) {
    next = changed(next as Node, pointer.split("/").slice(1), value);
  }
  return next as View;
}

function changed(node: Node, [key = "", ...deeper]: string[], value: unknown[]): Node {
  if (key === "-") return [...(node as unknown[]), value[0]];
  const copy = (Array.isArray(node) ? [...node] : { ...node }) as Record<string, unknown>;
  if (deeper.length) copy[key] = changed(copy[key] as Node, deeper, value);
  else if (value.length) copy[key] = value[0];
  else if (Array.isArray(copy)) copy.splice(Number(key), 1);
  else delete copy[key];
  return copy;
}
