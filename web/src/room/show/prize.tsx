import type { ViewProps } from "../../client/view";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/text";
import { Fit } from "./fit";

/** This round's prize, if it has one. */
export function Prize({ view }: ViewProps) {
  const prize = view.settings.prizes[view.round - 1];
  if (!prize) return null;
  return (
    <Fit class="show-prize">
      <p class="show-ribbon">
        <Icon name="gift" />
        <Name>{prize}</Name>
      </p>
    </Fit>
  );
}
