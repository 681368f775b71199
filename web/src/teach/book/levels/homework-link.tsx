import type { Pupil } from "../../../stores/book/records";
import { shortNames } from "../../../stores/book/short-names";
import { CopyField } from "../../../ui/copy-field";
import { Name } from "../../../ui/text";
import { EASIER } from "../../homework/formats";
import { rich, t } from "./strings";

/** Where no server can tell a name its level, those children get a link of their own. */
export default function EasierLink({ link, pupils }: { link: string; pupils: Pupil[] }) {
  const names = shortNames(pupils).filter((_, at) => pupils[at]?.easier);
  if (!names.length) return null;
  return (
    <details class="note">
      <summary>{t("levels.needsLink")}</summary>
      <p>{rich("levels.linkAbout", { names: <Name>{names.join(", ")}</Name> })}</p>
      <CopyField label={t("levels.link")} value={link + EASIER} />
    </details>
  );
}
