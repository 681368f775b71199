import { useRef } from "preact/hooks";
import { copyFrom } from "../base/clipboard";
import { t } from "../base/strings";
import { Button } from "./button";
import { toast } from "./toasts";

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    if (field.current)
      toast(t((await copyFrom(field.current)) ? "lobby.copied" : "lobby.copyByHand"));
  }
  return (
    <div class="copy-field">
      <input ref={field} type="text" readOnly aria-label={label} value={value} translate={false} />
      <Button onClick={copy}>{t("lobby.copy")}</Button>
    </div>
  );
}
