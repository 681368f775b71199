/** Text that a browser's translator must leave alone. */

function languageOf(text: string): string {
  if (/\p{Script=Thai}/u.test(text)) return "th";
  if (/[ăâđêôơư\u1ea0-\u1ef9]/iu.test(text)) return "vi";
  return /^[ -~]*$/.test(text) ? "en" : "und";
}

/** What a user wrote. It is shortened by CSS alone, which never parts a mark from its letter. */
export function Name({ children }: { children: string }) {
  return (
    <bdi class="name" translate={false} lang={languageOf(children)}>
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
