import { useRef } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { language } from "../../base/i18n";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { Name } from "../../ui/text";
import { t } from "../strings";
import "./class-names.css";

type Props = { free: string[]; join(name: string): Promise<Failure | null> };

/** The teacher's list. A name that is taken meanwhile keeps its place, so none moves under a finger. */
export function ClassNames({ free, join }: Props) {
  const { run, problem } = useRequest();
  const shown = useRef(new Set<string>()).current;
  for (const name of free) shown.add(name);
  if (!free.length) return null;
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return (
    <section class="class-names stack">
      <h2>{t("setup.tapName")}</h2>
      <ul>
        {[...shown].sort(compare).map((name) => (
          <li key={name}>
            <Button disabled={!free.includes(name)} onClick={() => run(() => join(name))}>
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
