import { useRef } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { language } from "../../base/i18n";
import type { CheckAck } from "../../base/protocol";
import { Animal, type Look } from "../../content/animal";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { Name } from "../../ui/text";
import { t } from "../strings";
import "./class-names.css";

type Props = {
  free: string[];
  looks: CheckAck["looks"];
  join(name: string): Promise<Failure | null>;
};

/** The teacher's list. A name that is taken meanwhile keeps its place, so none moves under a finger. */
export function ClassNames({ free, looks, join }: Props) {
  const { run, problem } = useRequest();
  const shown = useRef(new Map<string, Look>()).current;
  for (const [at, name] of free.entries()) {
    const [animal, colour] = looks?.[at] ?? [];
    shown.set(name, { animal, colour });
  }
  if (!free.length) return null;
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return (
    <section class="class-names stack">
      <h2>{t("setup.tapName")}</h2>
      <ul>
        {[...shown.keys()].sort(compare).map((name) => (
          <li key={name}>
            <Button disabled={!free.includes(name)} onClick={() => run(() => join(name))}>
              <Animal of={shown.get(name)} />
              <Name>{name}</Name>
            </Button>
          </li>
        ))}
      </ul>
      {problem}
      <p class="muted">{t("setup.notListed")}</p>
    </section>
  );
}
