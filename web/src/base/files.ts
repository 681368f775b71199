import { offerWayOut } from "./in-app";

const LARGEST_JSON_BYTES = 100_000;
const DOWNLOAD_STARTS_MS = 60_000;

export function download(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_MS);
  offerWayOut();
}

export function printPage(): void {
  window.print();
  offerWayOut();
}

export function downloadJson(name: string, value: unknown): void {
  download(name, new Blob([JSON.stringify(value)], { type: "application/json" }));
}

export type Format = { format: string; version: number };
export type FileProblem = "file.tooLarge" | "file.notJson" | "file.otherKind" | "file.newer";

/** Unlike `file.text()`, this honours a byte order mark, as when Notepad has saved UTF-16. */
export const readText = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** Reads one of the game's own files. */
export async function readJson(
  file: File,
  wanted: Format,
  largestBytes = LARGEST_JSON_BYTES,
): Promise<Record<string, unknown> | FileProblem> {
  if (file.size > largestBytes) return "file.tooLarge";
  try {
    const value = JSON.parse(await readText(file));
    if (value?.format !== wanted.format) return "file.otherKind";
    return value.version > wanted.version ? "file.newer" : value;
  } catch {
    return "file.notJson";
  }
}
