import { language } from "../../../base/i18n";
import { type Key, t } from "../strings";

const THAI = /([ก-๙◌]+(?: [ก-๙◌]+)*)/;
const SIGNS = /([เแโใไ]?◌[ก-๙]*)/;

/** An explanation, with the letters that it speaks of large enough to tell apart. */
export function Prose({ text }: { text: Key }) {
  const parts = t(text).split(language.value === "th" ? SIGNS : THAI);
  return parts.map((part, at) =>
    at % 2 ? (
      <span key={at} class="path-quoted" lang="th" translate={false}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}
