import type { ComponentChildren } from "preact";
import { chooseLanguage, LANGUAGE_NAMES, type Language, language } from "../base/i18n";
import { go, homePath } from "../base/router";
import { t } from "../base/strings";
import { Button } from "./button";
import { Choice } from "./fields";
import { toast } from "./toasts";

/** A screen outside a room: a way back, a title and one card. */
export function Page({
  wide,
  title,
  back = { to: homePath(), label: t("home") },
  children,
}: {
  wide?: boolean;
  title: ComponentChildren;
  back?: { to: string; label: string };
  children: ComponentChildren;
}) {
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="bar">
        <Button look="quiet" icon="back" label={back.label} onClick={() => go(back.to)} />
        <h1>{title}</h1>
      </header>
      <main class="card stack">{children}</main>
      <footer>
        <LanguageChoice />
      </footer>
    </div>
  );
}

export function LanguageChoice() {
  return (
    <Choice
      legend={t("language")}
      hideLegend
      value={language.value}
      options={Object.entries(LANGUAGE_NAMES).map(([tag, name]) => [
        tag as Language,
        <span key={tag} translate={false}>
          <span lang={tag}>{name}</span>
        </span>,
      ])}
      onChange={(tag) => chooseLanguage(tag).catch(() => toast(t("error.unreachable")))}
    />
  );
}
