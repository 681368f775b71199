import { Button } from "../../ui/button";
import { Name } from "../../ui/text";
import type { Refusal } from "./ask";
import { type Key, rich, t } from "./strings";

const RETRYABLE = ["offline", "failed", "busy"];

/** The page's own words for a doubt or a refusal. */
export function Reason({ of: { code, params } }: { of: Refusal }) {
  const key = `words.error.${code}` as Key;
  const value = <Name>{String(params?.value ?? "")}</Name>;
  // A newer server may know a cause that this page doesn't.
  return <>{rich(t(key) === key ? "words.error.failed" : key, { ...params, value })}</>;
}

type ProblemProps = { refusal: Refusal; name?: string; retry(): void };

/** Why a whole list, or the file of this `name`, could not be read. */
export function Problem({ refusal, name, retry }: ProblemProps) {
  const line = refusal.params?.line;
  return (
    <div class="problem word-problem">
      <p role="alert">
        {name && [<Name key="name">{name}</Name>, ": "]}
        {line && `${t("words.line", { line })} `}
        <Reason of={refusal} />
      </p>
      {RETRYABLE.includes(refusal.code) && <Button onClick={retry}>{t("tryAgain")}</Button>}
    </div>
  );
}
