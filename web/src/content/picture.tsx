import { siteUrl } from "../base/router";
import "./picture.css";

export const pictureUrl = (image: string) => siteUrl(`${__PICTURES__}${image}.svg`);

type Props = {
  /** A cue's or a letter's `image`. Without one, nothing is shown. */
  image?: string;
  /** Give it where no text beside the picture says what it shows. */
  alt?: string;
};

/** A square picture, as tall as a line of text. Size it with `font-size`, or with `width`. */
export function Picture({ image, alt = "" }: Props) {
  if (!image) return null;
  // Without the key, a browser keeps showing the last call's picture until the new one arrives.
  return <img key={image} class="drawing" src={pictureUrl(image)} alt={alt} draggable={false} />;
}

/** Settles when every picture on the page has arrived or failed. Wait for it before printing. */
export async function picturesLoaded(): Promise<void> {
  const shown = document.querySelectorAll<HTMLImageElement>("img.drawing");
  await Promise.allSettled([...shown].map((picture) => picture.decode()));
}
