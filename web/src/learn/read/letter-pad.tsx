/** Thai letters to tap, for copying a sign without a Thai keyboard. */
import { t } from "./strings";

// Whoever copies a letter knows only its shape, so those that look alike stand together.
const KEYS = {
  consonants: "กถภฤฎฏญณฌฒคดตศขชซฃฅฆมนบปษยทฑผฝพฟฬหฉลสอฮรธฐวงจ",
  signs: "เแโใไาะำ\u0e31\u0e34\u0e35\u0e36\u0e37\u0e47\u0e38\u0e39\u0e48\u0e49\u0e4a\u0e4b\u0e4cๆฯ",
  digits: "๐๑๒๓๔๕๖๗๘๙",
};

const needsBase = (key: string) => /[\p{M}ำ]/u.test(key);

export function LetterPad({ onKey }: { onKey(key: string): void }) {
  return (
    <fieldset class="letter-pad" lang="th" translate={false}>
      <legend class="unseen">{t("read.pad")}</legend>
      {Object.entries(KEYS).map(([group, keys]) =>
        [...keys].map((key) => (
          <button key={key} type="button" class={group} aria-label={key} onClick={() => onKey(key)}>
            {needsBase(key) ? `◌${key}` : key}
          </button>
        )),
      )}
    </fieldset>
  );
}
