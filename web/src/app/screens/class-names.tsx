import type { Failure } from "../../base/failure";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { Name } from "../../ui/text";
import { t } from "../strings";
import "./class-names.css";

type Props = { names: string[]; join(name: string): Promise<Failure | null> };

/** The teacher's list, less those who have joined. */
export function ClassNames({ names, join }: Props) {
  const { run, problem } = useRequest();
  return (
    <section class="class-names stack">
      <h2>{t("setup.tapName")}</h2>
      <ul>
        {names.map((name) => (
          <li key={name}>
            <Button onClick={() => run(() => join(name))}>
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
