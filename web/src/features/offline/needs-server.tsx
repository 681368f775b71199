import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { about, askAbout, isStatic } from "../../base/edition";
import { t } from "../../base/i18n";

const CHECK_EVERY_MS = 3000;

/** Says plainly, before a form is filled in, when an online room can't be had. */
export function NeedsServer({ children }: { children: ComponentChildren }) {
  const isUnreachable = about.value === null;
  useEffect(() => {
    askAbout();
    const timer = isUnreachable ? setInterval(askAbout, CHECK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isUnreachable]);
  if (isStatic) {
    const url = about.value?.onlineUrl;
    return (
      <>
        <p>{t("offline.noServer")}</p>
        {url && (
          <a class="button primary" href={url.replace(/#.*/, "") + location.hash}>
            {t("offline.goOnline")}
          </a>
        )}
      </>
    );
  }
  return (
    <>
      {isUnreachable && (
        <p class="problem" role="alert">
          {t("offline.needsNetwork")}
        </p>
      )}
      {children}
    </>
  );
}
