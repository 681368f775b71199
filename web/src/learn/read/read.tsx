import { useEffect, useState } from "preact/hooks";
import { go, route, siteUrl } from "../../base/router";
import { WhoIsLearning } from "../../stores/progress/who";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { MOST_WORDS, thaiWordsIn } from "./split";
import { t } from "./strings";
import { Word } from "./word";
import "./read.css";

const EXAMPLES = ["สวัสดี", "ขอบคุณ", "ข้าว"];
const TYPING_PAUSE_MS = 300;
const LONGEST_TEXT = 2000;

function textInAddress(): string {
  try {
    return decodeURIComponent(route.value.argument);
  } catch {
    return "";
  }
}

export default function Read() {
  const [typed, setTyped] = useState(textInAddress);
  const [text, setText] = useState(typed);
  const [tapped, setTapped] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => {
      const settled = typed.slice(0, LONGEST_TEXT).trim();
      setText(settled);
      const argument = `${new URLSearchParams({ read: settled })}`.replaceAll("+", "%20");
      history.replaceState(null, "", siteUrl(settled ? `#${argument}` : "#read"));
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const { words, isGuess } = thaiWordsIn(text);
  const word = words.includes(tapped) ? tapped : words[0];
  return (
    <Page title={t("read.title")}>
      <TextField
        class="read-field"
        label={t("read.field")}
        value={typed}
        onChange={setTyped}
        autocapitalize="off"
        autofocus={!typed}
      />
      {text && !word && (
        <p class="note" role="status">
          {t("read.notThai")}
        </p>
      )}
      {!word && <Chips legend={t("read.try")} words={EXAMPLES} onTap={setTyped} />}
      {words.length > 1 && (
        <Chips
          legend={t("read.choose")}
          words={words.slice(0, MOST_WORDS)}
          chosen={word}
          onTap={setTapped}
        />
      )}
      {isGuess && <small class="muted">{t("read.guessed")}</small>}
      {words.length > MOST_WORDS && <p class="note">{t("read.cut", { count: MOST_WORDS })}</p>}
      <div class="stack" aria-live="polite">
        {word && <Word key={word} typed={word} />}
      </div>
      {word && <WhoIsLearning />}
      <Button look="quiet" icon="book" onClick={() => go("#learn=words")}>
        {t("read.progress")}
      </Button>
    </Page>
  );
}

type ChipsProps = { legend: string; words: string[]; chosen?: string; onTap(word: string): void };

function Chips({ legend, words, chosen, onTap }: ChipsProps) {
  return (
    <fieldset class="read-chips">
      <legend>{legend}</legend>
      {words.map((word) => (
        <Button
          key={word}
          lang="th"
          translate={false}
          aria-pressed={chosen === undefined ? undefined : word === chosen}
          onClick={() => onTap(word)}
        >
          {word}
        </Button>
      ))}
    </fieldset>
  );
}
