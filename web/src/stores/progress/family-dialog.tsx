import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { ignoreComposingEnter, TextField } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { toast } from "../../ui/toasts";
import { addProfile, MOST_PROFILES, nameProblem, removeProfile, renameProfile } from "./family";
import { chosenId, type Profile, profiles } from "./profiles";
import { type Key, t } from "./strings";
import { nameOf } from "./who";

/** Everyone's name, and one more field for someone new, who then has the device. */
export function FamilyDialog({ onClose }: { onClose(): void }) {
  const [edits, setEdits] = useState<Record<string, string>>({});
  const [newcomer, setNewcomer] = useState("");
  const [problem, setProblem] = useState<Key | null>(null);
  const everyone = profiles.value;

  function submit(event: Event) {
    event.preventDefault();
    for (const { id, name } of everyone) {
      const wanted = edits[id] ?? name;
      if (wanted === name) continue;
      const refusal = nameProblem(wanted, id);
      if (refusal) return setProblem(refusal);
      renameProfile(id, wanted);
    }
    if (newcomer.trim()) {
      const refusal = nameProblem(newcomer);
      if (refusal) return setProblem(refusal);
      chosenId.value = addProfile(newcomer).id;
      toast(t("progress.nowLearning", { name: newcomer.trim() }));
    }
    onClose();
  }

  return (
    <Dialog title={t("progress.learners")} onClose={onClose}>
      <form class="stack" onKeyDown={ignoreComposingEnter} onSubmit={submit}>
        <p class="muted">{t("progress.learnersAbout")}</p>
        {everyone.map((one, at) => (
          <div key={one.id} class="name-field">
            <TextField
              label={
                everyone.length > 1
                  ? t("progress.learner", { number: at + 1 })
                  : t("progress.soFar")
              }
              placeholder={t("setup.me")}
              value={edits[one.id] ?? one.name}
              onChange={(name) => setEdits({ ...edits, [one.id]: name })}
            />
            {everyone.length > 1 && <Remove profile={one} />}
          </div>
        ))}
        {everyone.length < MOST_PROFILES && (
          <TextField label={t("progress.newcomer")} value={newcomer} onChange={setNewcomer} />
        )}
        {problem && (
          <p class="problem" role="alert">
            {t(problem)}
          </p>
        )}
        <Button type="submit" look="primary">
          {t("ok")}
        </Button>
      </form>
    </Dialog>
  );
}

function Remove({ profile }: { profile: Profile }) {
  const name = nameOf(profile);
  const title = t("progress.remove", { name });
  return (
    <Opener
      icon="close"
      label={title}
      opens={(close) => (
        <Confirm
          title={title}
          question={t("progress.removeAsk", { name })}
          answers={[[title, () => removeProfile(profile.id)]]}
          onClose={close}
        />
      )}
    />
  );
}
