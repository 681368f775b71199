import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { about, askAbout, isStatic } from "../../base/edition";
import { t } from "./strings";

const CHECK_EVERY_MS = 3000;

/** Warns that there is no server to reach, before the player fills in a form. */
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
