/** Our own pictures. The first load needs these alone; `Picture` shows every kind. */
import { siteUrl } from "../base/router";
import "./picture.css";

export const pictureUrl = (image: string) => siteUrl(`${__PICTURES__}${image}.svg`);

export function Drawing({ image, alt = "" }: { image?: string; alt?: string }) {
  return image ? <img class="drawing" src={pictureUrl(image)} alt={alt} draggable={false} /> : null;
}
