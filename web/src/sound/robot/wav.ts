const HEADER_BYTES = 44;

/** Mono, in 16 bits. */
export function wavFile(samples: Float32Array, rate: number): Blob {
  const size = samples.length * 2;
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + size));
  const write = (at: number, text: string) =>
    new Uint8Array(file.buffer).set(new TextEncoder().encode(text), at);
  write(0, "RIFF");
  file.setUint32(4, HEADER_BYTES - 8 + size, true);
  write(8, "WAVEfmt ");
  file.setUint32(16, 16, true); // the size of the format
  file.setUint16(20, 1, true); // uncompressed
  file.setUint16(22, 1, true); // channels
  file.setUint32(24, rate, true);
  file.setUint32(28, rate * 2, true); // bytes a second
  file.setUint16(32, 2, true); // bytes a sample
  file.setUint16(34, 16, true); // bits a sample
  write(36, "data");
  file.setUint32(40, size, true);
  samples.forEach((sample, at) => {
    file.setInt16(HEADER_BYTES + at * 2, Math.round(sample * 32767), true);
  });
  return new Blob([file], { type: "audio/wav" });
}
