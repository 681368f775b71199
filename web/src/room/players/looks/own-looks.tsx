import type { ViewProps } from "../../../client/view";
import { Name } from "../../../ui/text";
import { t } from "../../strings";
import { playersHere } from "./chosen";
import { LookButton } from "./look-button";

/** A way for each person on this device to change their animal. */
export function OwnLooks({ view }: ViewProps) {
  const here = playersHere(view);
  return (
    <div class="row">
      {here.map(({ id, name }) => (
        <LookButton key={id} view={view} playerId={id}>
          {here.length > 1 ? <Name>{name}</Name> : t("look.change")}
        </LookButton>
      ))}
    </div>
  );
}
