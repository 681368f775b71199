/** Text that a browser's translator must leave alone. */

export function languageOf(text: string, known?: string): string {
  if (/\p{Script=Thai}/u.test(text)) return "th";
  if (known) return known;
  if (/[ăâđêôơư\u1ea0-\u1ef9]/iu.test(text)) return "vi";
  return /^[ -~]*$/.test(text) ? "en" : "und";
}

/** What a user wrote. Only CSS shortens it: cutting the string could drop a letter's marks. */
export function Name({ children, lang }: { children: string; lang?: string }) {
  return (
    <bdi class="name" translate={false} lang={languageOf(children, lang)}>
      {children}
    </bdi>
  );
}

export function Code({ children }: { children: string }) {
  return (
    <span class="code" translate={false} lang="en">
      {children}
    </span>
  );
}
