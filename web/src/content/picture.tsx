import type { Cue } from "../base/protocol";
import { onDemand } from "../ui/lazy";
import { pictureUrl } from "./drawing";

/** How the name of a teacher's own picture begins. */
export const OWN = "own:";
export const isOwnPicture = (image = "") => image.startsWith(OWN);

const ownPictures = onDemand(() => import("./own-pictures"));

/** Null if this device lacks it, and undefined until that is known. */
function ownUrl(image: string) {
  const urlOf = ownPictures();
  return urlOf === "failed" ? null : urlOf?.(image);
}

/** A drawing's name, an emoji or an own picture. One that isn't here leaves the meaning to stand in. */
export function pictureOf(cue?: Pick<Cue, "image" | "picture">): string | undefined {
  const image = cue?.image || cue?.picture || "";
  return isOwnPicture(image) && ownUrl(image) === null ? undefined : image || undefined;
}

/** For a screen reader. Only an emoji can be read out. */
export const emojiOf = ({ picture = "" }: Pick<Cue, "picture">) =>
  /^[a-z]/.test(picture) ? "" : picture;

const DRAWING_NAME = /^[\w-]+$/;

type Props = {
  /** A letter's `image`, or `pictureOf` a cue. Without one, nothing is shown. */
  image?: string;
  /** Give it where no text beside the picture says what it shows. */
  alt?: string;
};

/** A square picture, as tall as a line of text. Size it with `font-size`, or with `width`. */
export function Picture({ image, alt = "" }: Props) {
  if (!image) return null;
  const isOwn = isOwnPicture(image);
  if (!isOwn && !DRAWING_NAME.test(image)) return <Emoji text={image} alt={alt} />;
  const url = isOwn ? ownUrl(image) : pictureUrl(image);
  if (!url) return <Emoji text={url === null ? "?" : ""} alt={alt} />;
  // Without the key, a browser keeps showing the last call's picture until the new one arrives.
  return <img key={image} class="drawing" src={url} alt={alt} draggable={false} onError={hide} />;
}

/** With no network, a gap looks better than the browser's mark for a broken picture. */
function hide({ currentTarget: picture }: { currentTarget: HTMLImageElement }) {
  if (!picture.alt) picture.style.visibility = "hidden";
}

/** As SVG, so that it takes its size from the same rules as a drawing. */
function Emoji({ text, alt }: { text: string; alt: string }) {
  // A joiner makes one emoji of two.
  const count = text.replace(/\u200d./gu, "").match(/\p{Extended_Pictographic}/gu)?.length ?? 1;
  return (
    <svg class="drawing" viewBox="0 0 100 100" role="img" aria-label={alt} aria-hidden={!alt}>
      <text x="50" y="52" font-size={76 / count} text-anchor="middle" dominant-baseline="central">
        {text}
      </text>
    </svg>
  );
}

/** Settles when every picture on the page has arrived or failed. Wait for it before printing. */
export async function picturesLoaded(): Promise<void> {
  await import("./own-pictures").then(({ drawn }) => drawn()).catch(() => {});
  const shown = document.querySelectorAll<HTMLImageElement>("img.drawing");
  await Promise.allSettled([...shown].map((picture) => picture.decode()));
}
