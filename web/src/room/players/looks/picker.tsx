import { useState } from "preact/hooks";
import type { ViewProps } from "../../../client/view";
import { Animal, type Look } from "../../../content/animal";
import { ANIMALS, COLOURS } from "../../../content/animals";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice } from "../../../ui/fields";
import { Name } from "../../../ui/text";
import { chooseLook } from "./chosen";
import { t } from "./strings";
import "./picker.css";

type Props = ViewProps & { playerId: string; onClose(): void };

export default function Picker({ view, playerId, onClose }: Props) {
  const player = view.players[playerId];
  // Shown at once, whatever the network takes.
  const [look, setLook] = useState({ animal: player?.animal ?? 0, colour: player?.colour ?? 0 });
  function choose(change: Look) {
    setLook({ ...look, ...change });
    chooseLook(view, playerId, change);
  }
  const named = (text: string) => <span class="unseen">{text}</span>;
  return (
    <Dialog title={t("look.title")} onClose={onClose}>
      <p class="look-now" data-colour={look.colour}>
        <Animal of={look} />
        <Name>{player?.name ?? ""}</Name>
        <span>{t(`animal.${ANIMALS[look.animal] ?? ANIMALS[0]}`)}</span>
      </p>
      <div class="look-choices stack">
        <Choice
          legend={t("look.animal")}
          hideLegend
          value={look.animal}
          options={ANIMALS.map((name, animal) => [
            animal,
            <>
              <Animal of={{ animal }} />
              {named(t(`animal.${name}`))}
            </>,
          ])}
          onChange={(animal) => choose({ animal })}
        />
        <Choice
          legend={t("look.colour")}
          hideLegend
          value={look.colour}
          options={COLOURS.map((name, colour) => [
            colour,
            <>
              <span class="swatch" data-colour={colour} />
              {named(t(`colour.${name}`))}
            </>,
          ])}
          onChange={(colour) => choose({ colour })}
        />
      </div>
      <div class="dialog-foot stack">
        <Button look="primary" onClick={onClose}>
          {t("look.done")}
        </Button>
      </div>
    </Dialog>
  );
}
