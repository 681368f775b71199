/** Sheets are drawn outside the app, and shown only in print. */
import { type ComponentChild, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { printPage } from "../../../base/files";
import { preferences } from "../../../base/preferences";
import { picturesLoaded } from "../../../content/picture";
import "./print.css";

export type Print = (sheets: ComponentChild, look: string) => Promise<void>;

/** The sheets stay for as long as the component does, since a phone prints them later. */
export function usePrinter(): Print {
  const [holder] = useState(() => document.createElement("div"));
  const { classList } = document.documentElement;
  useEffect(
    () => () => {
      render(null, holder);
      holder.remove();
      classList.toggle("has-sheets", Boolean(document.querySelector(".sheets")));
    },
    [],
  );
  return async (sheets, look) => {
    document.querySelector(".sheets")?.remove();
    holder.className = `sheets ${look}`;
    render(sheets, holder);
    document.body.append(holder);
    classList.add("has-sheets");
    await Promise.all([fontsLoadedFor(holder.textContent ?? ""), picturesLoaded()]);
    // Words are fitted again once their font has arrived.
    await new Promise((resolve) => setTimeout(resolve));
    printPage();
  };
}

/** A browser fetches no font for what is hidden. */
async function fontsLoadedFor(text: string): Promise<void> {
  const families = `${preferences.value.loopless ? '"Thai Loopless", ' : ""}"Thai Looped", Sarabun`;
  const fonts = [500, 700].map((weight) => `${weight} 1em ${families}`);
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font, text)));
  await document.fonts.ready;
}
