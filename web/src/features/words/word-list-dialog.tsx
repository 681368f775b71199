import { useId } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { FileButton } from "../../ui/file-button";
import { Name } from "../../ui/text";
import { Preview } from "./preview";
import { type Key, rich, t } from "./strings";
import { useDraft } from "./use-draft";
import type { Refusal, Word } from "./word-list";
import "./words.css";

type Props = { words: Word[]; onUse(words: Word[]): void; onClose(): void };

const RETRYABLE = ["offline", "failed", "busy"];

export default function WordListDialog({ words, onUse, onClose }: Props) {
  const draft = useDraft(words);
  const help = useId();
  const found = "words" in draft.reading ? draft.reading.words : [];
  const count = t(found.length === 1 ? "words.count.one" : "words.count", { count: found.length });
  return (
    <Dialog title={t("words.title")} onClose={onClose}>
      <div class="word-list">
        <div class="word-source">
          <label class="field">
            <span>{t("words.paste")}</span>
            <textarea
              value={draft.text}
              placeholder={t("words.example")}
              aria-describedby={help}
              autocapitalize="off"
              spellcheck={false}
              translate={false}
              onInput={(event) => draft.type(event.currentTarget.value)}
            />
          </label>
          <p id={help} class="muted">
            {t("words.help")}
          </p>
          <FileButton
            icon="plus"
            accept=".csv,.tsv,.txt,.xlsx,text/*"
            onFile={(file) => draft.open(file)}
          >
            {t("words.file")} <small>{t("words.formats")}</small>
          </FileButton>
        </div>
        <div class="word-result">
          <p class="word-status">
            <strong role="status">
              {draft.busy ? t("words.reading") : found.length > 0 && count}
            </strong>
            {draft.file && <Name>{draft.file.name}</Name>}
          </p>
          {"refusal" in draft.reading && !draft.busy && (
            <Problem refusal={draft.reading.refusal} retry={draft.retry} />
          )}
          {found.length > 0 && <Preview words={found} />}
          {"words" in draft.reading && !found.length && (
            <p class="word-preview empty">{t("words.empty")}</p>
          )}
        </div>
        <Button
          look="primary"
          icon="check"
          disabled={draft.busy || !found.length}
          onClick={() => {
            draft.forget();
            onUse(found);
          }}
        >
          {t("words.use")}
        </Button>
      </div>
    </Dialog>
  );
}

function Problem({ refusal, retry }: { refusal: Refusal; retry(): void }) {
  const key = `words.error.${refusal.code}` as Key;
  // A newer server may know a cause that this page doesn't.
  const known = t(key) === key ? "words.error.failed" : key;
  const value = <Name>{String(refusal.params?.value ?? "")}</Name>;
  return (
    <>
      <p class="problem" role="alert">
        {rich(known, { ...refusal.params, value })}
      </p>
      {RETRYABLE.includes(refusal.code) && <Button onClick={retry}>{t("words.retry")}</Button>}
    </>
  );
}
