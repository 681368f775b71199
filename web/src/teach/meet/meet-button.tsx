import type { ViewProps } from "../../client/view";
import type { Chosen } from "../../room/settings/chosen";
import { useChosen } from "../../room/settings/use-chosen";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { sourceOf } from "../lessons/chooser/source";
import { t } from "./strings";

const Cards = lazy(() => import("./cards"));

const titleOf = (settings: Chosen) =>
  t(["mode", "letters"].includes(sourceOf(settings)) ? "meet.letters" : "meet.words");

export function MeetButton({ settings, disabled }: { settings: Chosen; disabled?: boolean }) {
  const title = titleOf(settings);
  return (
    <Opener
      icon="board"
      disabled={disabled}
      opens={(close) => <Cards {...{ settings, title }} onClose={close} />}
    >
      {title}
    </Opener>
  );
}

/** A room's words are asked for as the cards open, since the lesson may have changed. */
export function MeetInRoom({ view }: ViewProps) {
  return (
    <Opener icon="board" opens={(close) => <RoomCards view={view} onClose={close} />}>
      {titleOf(view.settings)}
    </Opener>
  );
}

function RoomCards({ view, onClose }: ViewProps & { onClose(): void }) {
  const { chosen } = useChosen(view);
  return chosen && <Cards settings={chosen} title={titleOf(chosen)} onClose={onClose} />;
}
