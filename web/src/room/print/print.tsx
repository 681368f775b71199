/** Paper boards and the caller's sheet. They are drawn outside the app, and shown only in print. */

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../../base/failure";
import { printPage } from "../../base/files";
import { randomId } from "../../base/ids";
import type { BoardView, PaperAck } from "../../base/protocol";
import { remembered } from "../../base/storage";
import type { Answer } from "../../client/lookups";
import { send } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { DeckProvider } from "../../content/deck";
import { picturesLoaded } from "../../content/picture";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice, Form, Switch, TextField } from "../../ui/fields";
import { type PaperGame, type PaperProps, type Skin, useSkin } from "../skin";
import { fontsLoadedFor } from "./fonts";
import { t } from "./strings";
import "./print.css";

type Cells = BoardView["cells"];
type Ask = (seed: number, count: number) => Promise<Answer<PaperAck> | null | undefined>;

const BOARDS_PER_REQUEST = 20;
const BOARDS_PER_PAGE = 2;

const paper = remembered("paper", /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");

/** Asks for boards until `count` differ. A 3×3 board has so few arrangements that some repeat. */
async function deal(ask: Ask, count: number): Promise<PaperAck | Failure> {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const boards = new Map<string, Cells>();
  for (let before = -1; ; before = boards.size) {
    const ack = await ask(seed, BOARDS_PER_REQUEST);
    if (!ack?.ok) return ack?.error ?? { code: "unreachable" };
    for (const cells of ack.boards) boards.set(String(cells), cells);
    if (boards.size >= count || boards.size === before)
      return { ...ack, boards: [...boards.values()].slice(0, count) };
  }
}

const askRoom: Ask = (seed, count) =>
  send("room:paper", { seed, count }, `paper ${randomId()}`, true);

export default function PrintDialog({
  view,
  own,
  onClose,
}: ViewProps & { own?: Cells[]; onClose(): void }) {
  return (
    <Dialog title={t("print.title")} onClose={onClose}>
      <PrintOptions
        title={t(`variant.${view.settings.variant}`)}
        game={view}
        ask={askRoom}
        own={own}
      />
    </Dialog>
  );
}

type OptionsProps = { title: string; game: PaperGame; ask: Ask; own?: Cells[] };

export function PrintOptions({ title, game: view, ask, own }: OptionsProps) {
  const [count, setCount] = useState("30");
  const skin = useSkin();
  const isSilent = Boolean(skin.isSilent?.(view));
  const [wantsCallCards, setWantsCallCards] = useState(true);
  const [sheets] = useState(() => document.createElement("div"));
  useEffect(() => {
    document.body.append(sheets);
    return () => sheets.remove();
  }, [sheets]);

  async function print(boards: Cells[], dealtView?: PaperGame) {
    sheets.className = `sheets ${paper.value}`;
    const extras = {
      title,
      hasCallerSheet: Boolean(dealtView),
      hasCallCards: isSilent && wantsCallCards,
    };
    render(<Sheets view={dealtView ?? view} skin={skin} boards={boards} {...extras} />, sheets);
    await Promise.all([fontsLoadedFor(sheets.textContent ?? ""), picturesLoaded()]);
    // Words are fitted again once their font has arrived.
    await new Promise((resolve) => setTimeout(resolve));
    printPage();
  }

  async function printNew() {
    const wanted = Number(count.normalize("NFKC"));
    if (!Number.isInteger(wanted) || wanted < 1 || wanted > 9999)
      return { code: "bad_count" } as const;
    const dealt = await deal(ask, wanted);
    if ("code" in dealt) return dealt;
    await print(dealt.boards, {
      ...view,
      pool: dealt.pool,
      glossary: dealt.glossary,
      copies: dealt.copies,
      called: [],
      winners: [],
    });
    return null;
  }

  return (
    <>
      <Choice
        legend={t("print.paper")}
        value={paper.value}
        options={[
          ["a4", "A4"],
          ["letter", "Letter"],
        ]}
        onChange={(size) => {
          paper.value = size;
        }}
      />
      {own && own.length > 0 && <Button onClick={() => print(own)}>{t("print.own")}</Button>}
      <Form action={t("print.new")} submit={printNew}>
        <TextField label={t("print.count")} inputMode="numeric" value={count} onChange={setCount} />
        {isSilent && (
          <Switch
            label={t("print.callCards")}
            checked={wantsCallCards}
            onChange={setWantsCallCards}
          />
        )}
      </Form>
    </>
  );
}

type SheetsProps = PaperProps & {
  title: string;
  skin: Skin;
  boards: Cells[];
  hasCallerSheet: boolean;
  hasCallCards: boolean;
};

function Sheets({ view, title, skin, boards, hasCallerSheet, hasCallCards }: SheetsProps) {
  const { Board, CallerSheet, CallCards, PaperRules } = skin;
  const pages = Array.from(
    { length: Math.ceil(boards.length / BOARDS_PER_PAGE) },
    (_, page) => page * BOARDS_PER_PAGE,
  );
  return (
    <DeckProvider deck={view}>
      {hasCallerSheet && (
        <section class="sheet">
          <h2>
            {title} · {t("print.callerSheet")}
          </h2>
          <CallerSheet view={view} />
        </section>
      )}
      {pages.map((first) => (
        <section key={first} class="sheet">
          {boards.slice(first, first + BOARDS_PER_PAGE).map((cells, index) => (
            <div key={index} class="paper-board">
              <div class={`seat of-${view.settings.variant}`}>
                <Board board={{ playerId: "", cells, marked: [] }} label={title} onTap={() => {}} />
              </div>
              <div>
                <h2>{title}</h2>
                <p>{t("cards.number", { number: first + index + 1 })}</p>
                <p class="write-on">{t("report.name")}</p>
                {PaperRules && <PaperRules view={view} />}
              </div>
            </div>
          ))}
        </section>
      ))}
      {hasCallCards && CallCards && <CallCards view={view} />}
    </DeckProvider>
  );
}
