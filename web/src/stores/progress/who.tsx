import { t } from "../../base/strings";
import { Choice } from "../../ui/fields";
import { Name } from "../../ui/text";
import { chosenId, type Profile, profile, profiles } from "./profiles";

export const nameOf = ({ name }: Profile) => name || t("setup.me");

/** Nothing, for someone alone. */
export function WhoIsLearning() {
  if (profiles.value.length < 2) return null;
  return (
    <Choice
      legend={t("progress.who")}
      value={profile.value.id}
      options={profiles.value.map((one) => [one.id, <Name key={one.id}>{nameOf(one)}</Name>])}
      onChange={(id) => {
        chosenId.value = id;
      }}
    />
  );
}
