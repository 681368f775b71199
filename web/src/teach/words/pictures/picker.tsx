/** Chooses one word's picture: a file, a photo, another of hers, or one of ours. */
import { useMemo, useState } from "preact/hooks";
import { language } from "../../../base/i18n";
import { Picture } from "../../../content/picture";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { TextField } from "../../../ui/fields";
import { FileButton } from "../../../ui/file-button";
import type { Table } from "../table";
import { search } from "./catalogue";
import { cellAt, ownPicturesIn, type Spot } from "./placing";
import { t } from "./strings";
import type { Pictures } from "./use-pictures";

const MOST_SHOWN = 48;

type Props = { tables: Table[]; spot: Spot; pictures: Pictures; onClose(): void };

export default function Picker({ tables, spot, pictures, onClose }: Props) {
  const word = cellAt(tables, spot, "word");
  const current = cellAt(tables, spot, "picture");
  const [sought, setSought] = useState("");
  const found = useMemo(() => {
    if (sought.trim()) return search(sought);
    const likely = search(word, ...cellAt(tables, spot, "meaning").split(/[,;/]/));
    return [...new Map([...likely, ...search()].map((entry) => [entry.image, entry])).values()];
  }, [sought]);
  const hers = sought.trim() ? [] : ownPicturesIn(tables);

  const choices = (label: string, named: [image: string, name: string][]) =>
    named.length > 0 && (
      <ul class="picture-choices" aria-label={label}>
        {named.map(([image, name]) => (
          <li key={image}>
            <button
              type="button"
              title={name}
              aria-label={name}
              aria-pressed={image === current}
              onClick={() => pictures.put(spot, image)}
            >
              <Picture image={image} />
            </button>
          </li>
        ))}
      </ul>
    );
  const file = { accept: "image/*", "aria-busy": pictures.isBusy };
  const take = (chosen: File) => pictures.take([chosen]);
  return (
    <Dialog
      class="picture-picker"
      title={word ? t("picture.for", { word }) : t("picture.forRow", { number: spot.at + 1 })}
      onClose={onClose}
    >
      <div class="picture-sources">
        <FileButton look="primary" {...file} onFile={take}>
          {t("picture.choose")}
        </FileButton>
        <span class="with-camera">
          <FileButton capture="environment" {...file} onFile={take}>
            {t("picture.take")}
          </FileButton>
        </span>
        {current && (
          <Button icon="bin" label={t("picture.remove")} onClick={() => pictures.put(spot, "")} />
        )}
      </div>
      {pictures.problem ? (
        <p class="problem" role="alert">
          {pictures.problem}
        </p>
      ) : (
        <p class="muted">
          <span class="with-mouse">{t("picture.dropOrPaste")}</span> {t("picture.private")}
        </p>
      )}
      <TextField
        label={t("picture.search")}
        placeholder={t("picture.searchHint")}
        autocapitalize="off"
        value={sought}
        onChange={setSought}
      />
      <div class="picture-shelf">
        {choices(
          t("picture.ours"),
          found.slice(0, MOST_SHOWN).map((entry) => [entry.image, entry[language.value]]),
        )}
        {!found.length && <p role="status">{t("picture.notFound")}</p>}
        {hers.length > 0 && <h3>{t("picture.yours")}</h3>}
        {choices(
          t("picture.yours"),
          hers.map((image, at) => [image, t("picture.yours.one", { number: at + 1 })]),
        )}
      </div>
    </Dialog>
  );
}
