const LARGEST_JSON_BYTES = 100_000;
const DOWNLOAD_STARTS_MS = 60_000;

export function download(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_MS);
}

export function downloadJson(name: string, value: unknown): void {
  download(name, new Blob([JSON.stringify(value)], { type: "application/json" }));
}

export type Format = { format: string; version: number };
export type FileProblem = "file.tooLarge" | "file.notJson" | "file.otherKind" | "file.newer";

/** Reads one of the game's own files, even after Notepad has saved it as UTF-16. */
export async function readJson(
  file: File,
  wanted: Format,
  largestBytes = LARGEST_JSON_BYTES,
): Promise<Record<string, unknown> | FileProblem> {
  if (file.size > largestBytes) return "file.tooLarge";
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
    const value = JSON.parse(new TextDecoder(encoding).decode(bytes));
    if (value?.format !== wanted.format) return "file.otherKind";
    return value.version > wanted.version ? "file.newer" : value;
  } catch {
    return "file.notJson";
  }
}
