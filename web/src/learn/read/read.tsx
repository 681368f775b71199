import { useEffect, useMemo, useState } from "preact/hooks";
import { MAX_TEXT_LENGTH } from "../../base/protocol";
import { go, siteUrl } from "../../base/router";
import { wordsFor } from "../../content/about";
import { LetterCard } from "../../content/letter-card";
import { letterOf } from "../../content/letters";
import { ReplayButton } from "../../sound/replay-button";
import { WhoIsLearning } from "../../stores/progress/who";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Page } from "../../ui/page";
import { AddToReviews } from "./add-to-reviews";
import { Entry } from "./entry";
import { pagesOf } from "./passages";
import { t } from "./strings";
import { TextView } from "./text-view";
import { useReading } from "./use-reading";
import "./read.css";

const EXAMPLES = ["สวัสดี", "ข้าวผัดกุ้ง ๖๐ บาท", "ห้องน้ำอยู่ที่ไหน", "กรุณาถอดรองเท้า"];
const TYPING_PAUSE_MS = 300;
const THAI = /[ก-๛]/;

/** All that follows "#read=", even with the =, &, + or % of a link that was typed. */
function textInAddress(): string {
  const fragment = location.hash.slice(1).replace(/[&+]/g, encodeURIComponent);
  return new URLSearchParams(fragment).get("read") ?? "";
}

function putInAddress(text: string): void {
  const argument = `${new URLSearchParams({ read: text })}`.replaceAll("+", "%20");
  history.replaceState(null, "", siteUrl(text ? `#${argument}` : "#read"));
}

export default function Read() {
  const [typed, setTyped] = useState(textInAddress);
  const [text, setText] = useState(typed.trim());
  const [pageNumber, setPageNumber] = useState(0);
  const pages = useMemo(() => pagesOf(text, MAX_TEXT_LENGTH), [text]);
  const page = pages[pageNumber] ?? "";
  function settle(settled: string) {
    if (settled.trim() === text) return;
    setText(settled.trim());
    setPageNumber(0);
  }
  function change(next: string) {
    setTyped(next);
    // Only typing waits for a pause.
    if (Math.abs(next.length - typed.length) > 1) settle(next);
  }
  useEffect(() => {
    const timer = setTimeout(() => settle(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, text]);
  useEffect(() => putInAddress(page), [page]);

  const letter = [text, `-${text}`, `${text}-`].find(letterOf);
  const isReadable = !letter && (THAI.test(text) || /\d/.test(text));
  const reading = useReading(isReadable ? page : "");
  return (
    <Page wide title={t("read.title")}>
      <Entry text={typed} onChange={change} />
      {text && !letter && !isReadable && (
        <p class="note" role="status">
          {t("read.notThai")}
        </p>
      )}
      {pages.length > 1 && (
        <Select
          label={t("read.long", { count: pages.length })}
          value={`${pageNumber}`}
          options={pages.map((_, at) => [`${at}`, t("read.page", { number: at + 1 })])}
          onChange={(chosen) => setPageNumber(Number(chosen))}
        />
      )}
      {letter ? (
        <LoneLetter symbol={letter} />
      ) : isReadable ? (
        <Outcome {...reading} />
      ) : (
        <Examples onTap={change} />
      )}
      {text && <WhoIsLearning />}
      <Button look="quiet" icon="book" onClick={() => go("#learn=words")}>
        {t("read.progress")}
      </Button>
    </Page>
  );
}

function Outcome({ answer, isStale, retry }: ReturnType<typeof useReading>) {
  if (!answer)
    return (
      <p class="muted" role="status">
        {t("read.reading")}
      </p>
    );
  if (answer.ok)
    return (
      <div class="read-outcome" aria-busy={isStale}>
        <TextView lines={answer.lines} />
      </div>
    );
  const { code, facts } = answer.error;
  return (
    <>
      <p class="problem" role="alert">
        {code === "unreachable" ? t("read.unreachable") : t(`error.${code}`, facts)}
      </p>
      <Button onClick={retry}>{t("tryAgain")}</Button>
    </>
  );
}

function LoneLetter({ symbol }: { symbol: string }) {
  return (
    <>
      <div class="call">
        <div class="call-display">
          <LetterCard symbol={symbol} />
        </div>
        <ReplayButton words={wordsFor(symbol)} />
      </div>
      <AddToReviews subject={{ symbol, kind: "letter" }} />
    </>
  );
}

function Examples({ onTap }: { onTap(text: string): void }) {
  return (
    <fieldset class="read-chips">
      <legend>{t("read.try")}</legend>
      {EXAMPLES.map((example) => (
        <Button key={example} lang="th" translate={false} onClick={() => onTap(example)}>
          {example}
        </Button>
      ))}
    </fieldset>
  );
}
