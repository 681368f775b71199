import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../base/strings";
import { Button } from "./button";

type Props = {
  title: string;
  wide?: boolean;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
};

/** Modal while it is rendered. */
export function Dialog({ title, wide, class: className, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does.
    <dialog
      ref={dialog}
      class={wide ? "wide" : className}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <div class="dialog-head">
          <h2>{title}</h2>
          <Button look="quiet" icon="close" label={t("close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

type ConfirmProps = {
  title: string;
  question: string;
  answers: [label: string, act: () => void][];
  onClose(): void;
  children?: ComponentChildren;
};

export function Confirm({ title, question, answers, onClose, children }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{question}</p>
      {children}
      {answers.map(([label, act]) => (
        <Button
          key={label}
          look="danger"
          onClick={() => {
            onClose();
            act();
          }}
        >
          {label}
        </Button>
      ))}
      <Button onClick={onClose}>{t("cancel")}</Button>
    </Dialog>
  );
}
