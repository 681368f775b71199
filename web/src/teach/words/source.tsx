import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { t as pictureText } from "./pictures/strings";
import { t } from "./strings";
import type { List } from "./use-list";

/** Where words come in: a box, a file and pictures. Once there is a list, it folds into buttons. */
export function Source({ list, onFiles }: { list: List; onFiles(files: File[]): void }) {
  const help = useId();
  const root = useRef<HTMLDivElement>(null);
  const wasShown = useRef(list.showsBox);
  // Folding or unfolding removes whatever had the focus here.
  useLayoutEffect(() => {
    if (wasShown.current !== list.showsBox && document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>("textarea, button")?.focus();
    wasShown.current = list.showsBox;
  }, [list.showsBox]);

  const clear = <Button icon="bin" label={t("words.new")} onClick={list.clear} />;
  const take = (...files: File[]) => onFiles(files);
  const addPictures = (
    <FileButton icon="picture" accept="image/*" multiple onFile={take}>
      {pictureText("picture.add")}
    </FileButton>
  );
  if (!list.showsBox)
    return (
      <div key="folded" ref={root} class="word-source word-tools">
        <Button icon="plus" onClick={list.showBox}>
          {t("words.add")}
        </Button>
        {addPictures}
        {clear}
      </div>
    );
  return (
    <div key="box" ref={root} class="word-source">
      <label class="field">
        <span>{t(list.hasTables ? "words.pasteMore" : "words.paste")}</span>
        <textarea
          value={list.text}
          placeholder={list.tables.length ? undefined : t("words.example")}
          aria-describedby={list.tables.length ? undefined : help}
          autocapitalize="off"
          spellcheck={false}
          translate={false}
          onInput={(event) =>
            list.type(event.currentTarget.value, event.inputType === "insertFromPaste")
          }
        />
      </label>
      <div class="word-tools">
        <FileButton accept=".csv,.tsv,.txt,.md,.xlsx,text/*" onFile={take}>
          {t("words.file")}
        </FileButton>
        {addPictures}
        {list.tables.length > 0 && clear}
      </div>
      {!list.tables.length && (
        <p id={help} class="muted">
          {t("words.help")} {pictureText("picture.help")}
        </p>
      )}
    </div>
  );
}
