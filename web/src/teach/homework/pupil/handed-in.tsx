/** For a name that has handed in. Whoever tapped it may be another child, so it shows no score. */
import { Button } from "../../../ui/button";
import { useRequest } from "../../../ui/fields";
import { Name } from "../../../ui/text";
import { rich } from "../strings";
import type { Attempt } from "./attempts";
import { begin } from "./begin";
import { Delivery, Practise } from "./finished";
import type { Opened } from "./open";

/** There is an `attempt` if it was done on this device. */
type Props = { name: string; link: string; attempt?: Attempt; opened?: Opened };

export function HandedIn({ name, link, attempt, opened }: Props) {
  const { run, busy, problem } = useRequest();
  return (
    <>
      <p class="homework-title" role="alert">
        {rich("homework.hasHandedIn", { name: <Name>{name}</Name> })}
      </p>
      {attempt?.result && <Delivery attempt={attempt} result={attempt.result} />}
      {opened && (
        <>
          <Practise lesson={opened.lesson} attempt={attempt} />
          <Button aria-busy={busy} onClick={() => run(() => begin(opened, link, name))}>
            <span>{rich("homework.wasNotMe", { name: <Name>{name}</Name> })}</span>
          </Button>
          {problem}
        </>
      )}
    </>
  );
}
