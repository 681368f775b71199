import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { ignoreComposingEnter, TextField } from "../../ui/fields";
import type { Owner } from "./backup";
import { nameProblem } from "./family";
import type { Learner } from "./learner";
import { profiles } from "./profiles";
import { type Key, t } from "./strings";

type Props = { learner: Learner; onAnswer(owner: Owner): void; onClose(): void };

/** Asks whose the unnamed progress in a file is. */
export function WhoseDialog({ learner: { items, lessons }, onAnswer, onClose }: Props) {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<Key | null>(null);
  function addNewcomer(event: Event) {
    event.preventDefault();
    const refusal = nameProblem(name);
    if (refusal) setProblem(refusal);
    else onAnswer({ name });
  }
  const counts = { lessons: Object.keys(lessons).length, items: Object.keys(items).length };
  return (
    <Dialog title={t("progress.whose")} onClose={onClose}>
      <p>{t("progress.whoseAbout", counts)}</p>
      {profiles.value.map((one) => (
        <Button key={one.id} onClick={() => onAnswer({ id: one.id })}>
          {t(one.name ? "progress.joinNamed" : "progress.joinMine", { name: one.name })}
        </Button>
      ))}
      <form class="stack" onKeyDown={ignoreComposingEnter} onSubmit={addNewcomer}>
        <TextField
          label={t("progress.newcomer")}
          value={name}
          problem={problem ? t(problem) : undefined}
          onChange={setName}
        />
        <Button type="submit" icon="plus">
          {t("progress.keepApart")}
        </Button>
      </form>
    </Dialog>
  );
}
