/** A teacher's browser, with tabs that run the real stores, and a server for them to talk to. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import type { HandIn, Sheet } from "../src/teach/homework/formats";
import "./file-reader";

export const SITE = "https://bingo.example/";
export const DAY = 86_400_000;

type Held = { sheet: Sheet; expires: number; results: Map<string, [HandIn, number]> };

/** As tests/server/test_homework.py and test_book_copy.py find the real one. */
export class FakeServer {
  homework = new Map<string, Held>();
  book?: string;
  private writes = 0;

  handIn(code: string, result: HandIn): void {
    this.homework.get(code)?.results.set(result.id, [result, Date.now()]);
  }

  fetch = async (url: string, { method = "GET", body, headers }: RequestInit) => {
    const [, , route, code = "", , id = ""] = new URL(url).pathname.split("/");
    if (route === "book") return this.copy(method, new Headers(headers), String(body));
    if (method === "POST") {
      const sheet = JSON.parse(String(body));
      const held = this.homework.get(sheet.id) ?? {
        expires: Date.now() + 30 * DAY,
        results: new Map(),
      };
      this.homework.set(sheet.id, { ...held, sheet });
      return Response.json({ ok: true, code: sheet.id, expires: held.expires });
    }
    const held = this.homework.get(code);
    const closed = held && held.expires < Date.now();
    if (!held || (closed && !held.results.size))
      return Response.json({ ok: false, error: { code: "not_found" } });
    if (method === "DELETE" && id) held.results.delete(id);
    else if (method === "DELETE") this.homework.delete(code);
    // Redis keeps no order.
    const all = [...held.results.values()].reverse();
    const received = Object.fromEntries(all.map(([result, at]) => [result.id, at]));
    return Response.json({
      ok: true,
      results: all.map(([one]) => one),
      received,
      closed,
      damaged: 0,
    });
  };

  private copy(method: string, headers: Headers, body: string): Response {
    const answer = (status: number, text?: string) =>
      new Response(text, { status, headers: { ETag: `"${this.writes}"` } });
    const names = (header: string) => headers.get(header) === `"${this.writes}"`;
    if (method === "GET" && !this.book) return answer(204);
    if (method === "GET") return names("If-None-Match") ? answer(304) : answer(200, this.book);
    if (!names("If-Match")) return answer(412);
    this.book = body;
    this.writes++;
    return answer(204);
  }
}

/** An empty browser takes the place of the last one. */
export function newBrowser(server: FakeServer, { isHost = false } = {}): void {
  const stored = new Map<string, string>();
  if (isHost) stored.set("thaibingo.host-secret", '{"version":1,"value":"secret"}');
  const channels: Channel[] = [];
  class Channel {
    onmessage?: () => void;
    constructor() {
      channels.push(this);
    }
    postMessage() {
      for (const other of channels) if (other !== this) other.onmessage?.();
    }
  }
  const nothing = () => null;
  const globals = {
    indexedDB: new IDBFactory(),
    BroadcastChannel: Channel,
    fetch: server.fetch,
    localStorage: { getItem: (key: string) => stored.get(key), setItem: stored.set.bind(stored) },
    location: new URL(SITE),
    navigator: { languages: ["en"], language: "en" },
    document: {
      documentElement: { dataset: {} },
      baseURI: SITE,
      querySelector: nothing,
      addEventListener: nothing,
      createElement: () => ({ getContext: nothing }),
      fonts: new EventTarget(),
    },
    addEventListener: nothing,
    ResizeObserver: class {},
    matchMedia: () => ({ addEventListener: nothing }),
    setInterval: nothing,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
}

export async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import("../src/stores/book/store")),
    ...(await import("../src/stores/book/database")),
    ...(await import("../src/stores/book/classes")),
    ...(await import("../src/stores/book/entries")),
    ...(await import("../src/stores/book/games")),
    ...(await import("../src/stores/book/lessons")),
    ...(await import("../src/stores/book/file")),
    ...(await import("../src/stores/book/host-copy")),
    ...(await import("../src/teach/book/term-csv")),
    ...(await import("../src/teach/book/parents")),
    ...(await import("../src/teach/homework/teacher/assignments")),
    ...(await import("../src/teach/homework/teacher/collect")),
  };
  await (await import("../src/base/i18n")).loadStrings();
  await tab.opened;
  return {
    ...tab,
    exported: async () =>
      JSON.stringify(await tab.fileOf(await tab.transact("readonly", tab.wholeBook))),
    async imports(text: string) {
      const outcome = await tab.importBook(new File([text], "book.json"));
      if (typeof outcome !== "object") throw new Error(outcome);
      return outcome;
    },
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

/** The database loses its next writes, as Safari's does. */
export function dropWrites(count: number): void {
  const { put } = IDBObjectStore.prototype;
  let left = count;
  IDBObjectStore.prototype.put = function (this: IDBObjectStore, ...given) {
    const request = put.apply(this, given);
    this.transaction.abort();
    if (!--left) IDBObjectStore.prototype.put = put;
    return request;
  };
}
