import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { t } from "./strings";
import type { List } from "./use-list";

/** Where words come in: a box and a file. Once there is a list, it folds into two buttons. */
export function Source({ list }: { list: List }) {
  const help = useId();
  const root = useRef<HTMLDivElement>(null);
  const wasShown = useRef(list.showsBox);
  // Folding or unfolding removes whatever had the focus here.
  useLayoutEffect(() => {
    if (wasShown.current !== list.showsBox && document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>("textarea, button")?.focus();
    wasShown.current = list.showsBox;
  }, [list.showsBox]);

  const clear = (
    <Button icon="bin" onClick={list.clear}>
      {t("words.new")}
    </Button>
  );
  if (!list.showsBox)
    return (
      <div key="folded" ref={root} class="word-source word-tools">
        <Button icon="plus" onClick={list.showBox}>
          {t("words.add")}
        </Button>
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
        <FileButton icon="plus" accept=".csv,.tsv,.txt,.md,.xlsx,text/*" onFile={list.open}>
          {t("words.file")}
        </FileButton>
        {list.tables.length > 0 && clear}
      </div>
      {!list.tables.length && (
        <p id={help} class="muted">
          {t("words.help")}
        </p>
      )}
    </div>
  );
}
