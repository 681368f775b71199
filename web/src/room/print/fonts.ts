import { preferences } from "../../base/preferences";

/** A browser fetches no font for what is hidden, as the sheets are until they print. */
export async function fontsLoadedFor(text: string): Promise<void> {
  const families = `${preferences.value.loopless ? '"Thai Loopless", ' : ""}"Thai Looped", Sarabun`;
  const fonts = [500, 700].map((weight) => `${weight} 1em ${families}`);
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font, text)));
  await document.fonts.ready;
}
