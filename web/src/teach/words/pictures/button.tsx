import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Picture } from "../../../content/picture";
import { Icon } from "../../../ui/icon";
import { t } from "./strings";
import "./pictures.css";

/** Opens the picker for the word in whose cell or row this element stands. */
export const ChoosePicture = createContext((_from: Element) => {});

type Props = { image?: string; word?: string; number: number; tabIndex: number };

export function PictureButton({ image, word, number, tabIndex }: Props) {
  const choose = useContext(ChoosePicture);
  const label = word?.trim() ? t("picture.for", { word }) : t("picture.forRow", { number });
  return (
    <button
      type="button"
      class="picture-button"
      title={label}
      aria-label={label}
      aria-haspopup="dialog"
      tabIndex={tabIndex}
      onClick={({ currentTarget }) => choose(currentTarget)}
    >
      {image ? <Picture image={image} /> : <Icon name="picture" />}
    </button>
  );
}
