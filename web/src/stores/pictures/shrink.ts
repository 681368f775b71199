/** Any picture that the browser can open becomes a small, upright JPEG of its pixels alone. */
import type { Jpeg } from "../../content/own-pictures";
import { LONGEST_SIDE, MOST_BYTES } from "./limits";

export const LARGEST_FILE_MB = 50;
const QUALITIES = [0.8, 0.65, 0.5, 0.3, 0.1];

export async function shrink(file: Blob): Promise<Jpeg | "tooLarge" | "unreadable"> {
  if (file.size > LARGEST_FILE_MB * 1e6) return "tooLarge";
  const canvas = await drawn(file).catch(() => null);
  for (const quality of QUALITIES) {
    const jpeg =
      canvas &&
      (await new Promise<Blob | null>((got) => canvas.toBlob(got, "image/jpeg", quality)));
    if (!jpeg) return "unreadable";
    if (jpeg.size <= MOST_BYTES) return new Uint8Array(await jpeg.arrayBuffer());
  }
  return "unreadable";
}

/** An image element turns a photo as its camera noted, and a canvas keeps no such notes. */
async function drawn(file: Blob): Promise<HTMLCanvasElement | null> {
  const image = new Image();
  // `decode()` refuses the largest photos, which a browser can still draw small.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  const fit = LONGEST_SIDE / Math.max(width, height);
  const scale = file.type === "image/svg+xml" ? fit : Math.min(1, fit);
  if (!width || !height) return null;
  // By halves, since one large step leaves jagged edges.
  let source: CanvasImageSource = image;
  for (const step of [4 * scale, 2 * scale].filter((each) => each < 1))
    source = painted(source, width * step, height * step);
  return painted(source, width * scale, height * scale);
}

function painted(source: CanvasImageSource, width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext("2d");
  if (!context) throw new RangeError("No memory for a canvas");
  // What is transparent would turn black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}
