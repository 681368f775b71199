/** One tap on a name gives that child the easier board. Behind a button: her screen may be on the wall. */
import { useState } from "preact/hooks";
import type { View } from "../../../base/protocol";
import { playersOf } from "../../../client/view";
import { Animal, type Look } from "../../../content/animal";
import { classLooks } from "../../../content/class-looks";
import { setEasier } from "../../../stores/book/classes";
import { easierIn, pupilFinder } from "../../../stores/book/levels";
import type { SchoolClass } from "../../../stores/book/records";
import { shortNames } from "../../../stores/book/short-names";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { Opener } from "../../../ui/opener";
import { Name } from "../../../ui/text";
import { sendEasier } from "./room";
import { t } from "./strings";
import "./levels.css";

/** In a room, its players who are not in the class are offered too. */
type Props = { group?: SchoolClass; view?: View };

export default function LevelsButton(props: Props) {
  return (
    <Opener icon="grid" opens={(close) => <Levels {...props} onClose={close} />}>
      {t("levels.title")}
    </Opener>
  );
}

function Levels({ group, view, onClose }: Props & { onClose(): void }) {
  const pupils = group?.pupils ?? [];
  const names = shortNames(pupils);
  const looks = classLooks(names);
  const find = pupilFinder(pupils);
  // Not read from the view, which a second tap may outrun.
  const [chosen, setChosen] = useState(view?.you.easier ?? []);
  const players = (view ? playersOf(view) : []).filter(
    ({ id, bot }) => !bot && (id !== view?.you.id || view.settings.hostPlays),
  );
  const guests = players.filter(({ name }) => !find(name));

  function toggleGuest(name: string) {
    const next = chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
    setChosen(next);
    const here = players.map((player) => player.name);
    sendEasier(easierIn(pupils, here, next));
  }

  const isUnderWay = view && view.phase !== "over" && view.called.length > 0;
  return (
    <Dialog title={t("levels.title")} onClose={onClose}>
      <p>{t("levels.about")}</p>
      <ul class="levels">
        {group?.pupils.map(({ id, easier = false }, at) => (
          <Child
            key={id}
            name={names[at] ?? ""}
            look={looks[at]}
            isEasier={easier}
            onTap={() => setEasier(group.id, id, !easier)}
          />
        ))}
        {guests.map((guest) => (
          <Child
            key={guest.id}
            name={guest.name}
            look={guest}
            isEasier={chosen.includes(guest.name)}
            onTap={() => toggleGuest(guest.name)}
          />
        ))}
      </ul>
      {!pupils.length && !guests.length && <p class="note">{t("levels.nobody")}</p>}
      {isUnderWay && <p class="note">{t("levels.nextGame")}</p>}
      {pupils.length > 0 && <p class="muted">{t("levels.kept")}</p>}
    </Dialog>
  );
}

type ChildProps = { name: string; look?: Look; isEasier: boolean; onTap(): void };

function Child({ name, look, isEasier, onTap }: ChildProps) {
  return (
    <li>
      <Button aria-pressed={isEasier} onClick={onTap}>
        <Animal of={look} />
        <Name>{name}</Name>
        <Icon name="check" />
      </Button>
    </li>
  );
}
