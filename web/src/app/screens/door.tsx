import type { ComponentChildren } from "preact";
import { load, save } from "../../base/storage";
import { Icon } from "../../ui/icon";
import { t } from "../strings";

type DoorName = "learn" | "play" | "teach" | "loto";

// Read once, so that the doors keep their places until the next visit.
export const lastDoor = load<string>("door", "");

type Props = {
  name: DoorName;
  art: ComponentChildren;
  about: string;
  onClick(): void;
  onPointerDown?(): void;
};

/** One answer to Home's question. */
export function Door({ name, art, about, onClick, ...rest }: Props) {
  function open() {
    save("door", name);
    onClick();
  }
  return (
    <button type="button" class={`button door door-${name}`} onClick={open} {...rest}>
      <span class="door-art" aria-hidden="true">
        {art}
      </span>
      <span>
        <strong>{t(`home.${name}`)}</strong>
        <small>{about}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}
