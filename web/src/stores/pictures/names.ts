/** An own picture is named by its hash, so its name says nothing of its word, and proves its bytes. */

// Plain HTTP has no `crypto.subtle`.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { fromBase64 } from "../../base/base64";
import { OWN } from "../../content/picture";

const ID_LENGTH = 32;
const NAMES = new RegExp(`${OWN}[0-9a-f]{${ID_LENGTH}}`, "g");
const PACKED_LESSONS = /"\d+\.(ey[\w-]+)"/g;

export const nameOf = (jpeg: Uint8Array) => OWN + bytesToHex(sha256(jpeg)).slice(0, ID_LENGTH);

/** What the server calls it. */
export const idOf = (name: string) => name.slice(OWN.length);

/** The names in words, cues or packed lessons, at any depth. Sorted, so their order tells nothing. */
export function picturesIn(value: unknown): string[] {
  const text = JSON.stringify(value ?? "").replace(PACKED_LESSONS, (_, packed) => unpacked(packed));
  return [...new Set(text.match(NAMES))].sort();
}

function unpacked(base64Url: string): string {
  try {
    return new TextDecoder().decode(fromBase64(base64Url));
  } catch {
    return "";
  }
}
