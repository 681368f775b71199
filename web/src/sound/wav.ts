/** A mono, 16-bit WAV file. */
export function wavOf(samples: Float32Array, rate: number): Uint8Array<ArrayBuffer> {
  const text = (tag: string) => new TextEncoder().encode(tag);
  const pcm = new Int16Array(samples.map((sample) => Math.round(sample * 32767)));
  // Typed arrays are little-endian on every device that has a browser, and so is WAV.
  const parts = [
    text("RIFF"),
    Uint32Array.of(36 + pcm.byteLength),
    text("WAVEfmt "),
    Uint32Array.of(16),
    Uint16Array.of(1, 1),
    Uint32Array.of(rate, rate * 2),
    Uint16Array.of(2, 16),
    text("data"),
    Uint32Array.of(pcm.byteLength),
    pcm,
  ];
  const file = new Uint8Array(44 + pcm.byteLength);
  let at = 0;
  for (const part of parts) {
    file.set(new Uint8Array(part.buffer), at);
    at += part.byteLength;
  }
  return file;
}

export const asClip = (wav: Uint8Array<ArrayBuffer>) => new Blob([wav], { type: "audio/wav" });
