/** Takes her files, however they come, into the list. */
import { useEffect, useRef, useState } from "preact/hooks";
import { keepPictures } from "../../../content/own-pictures";
import { MOST_PICTURES } from "../../../stores/pictures/limits";
import { nameOf } from "../../../stores/pictures/names";
import { LARGEST_FILE_MB, shrink } from "../../../stores/pictures/shrink";
import { tidyPictures } from "../../../stores/pictures/tidy";
import type { List } from "../use-list";
import { cellAt, type Named, ownPicturesIn, type Spot, withNamed, withPicture } from "./placing";
import { t } from "./strings";

export type Pictures = ReturnType<typeof usePictures>;

const MOST_NAMED = 3;

/** Windows gives no type for a format that it doesn't know. */
const isPicture = ({ type, name }: File) =>
  type.startsWith("image/") || /\.(hei[cf]|avif|webp|tiff?|dng|cr[23]|nef|arw)$/i.test(name);

const listed = (names: string[]) =>
  names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");

/** Shrinks and stores as many as there is room for beside those `held`. */
async function prepare(files: File[], held: Set<string>) {
  const named: Named[] = [];
  const refused = { unreadable: [] as string[], tooLarge: [] as string[] };
  const problems = new Set<string>();
  for (const file of files) {
    if (held.size >= MOST_PICTURES) {
      problems.add(t("picture.tooMany", { limit: MOST_PICTURES }));
      break;
    }
    const jpeg = await shrink(file);
    if (typeof jpeg === "string") {
      refused[jpeg].push(file.name);
      continue;
    }
    const picture = nameOf(jpeg);
    if (!(await keepPictures(new Map([[picture, jpeg]])))) problems.add(t("pictures.notStored"));
    held.add(picture);
    named.push({ fileName: file.name, picture });
  }
  for (const why of ["unreadable", "tooLarge"] as const)
    if (refused[why].length)
      problems.add(t(`picture.${why}`, { names: listed(refused[why]), limit: LARGEST_FILE_MB }));
  return { named, problem: [...problems].join(" ") };
}

export function usePictures(list: List) {
  /** The word whose picture is being chosen. */
  const [spot, setSpot] = useState<Spot>();
  const [unplaced, setUnplaced] = useState<Named[]>([]);
  const [jobs, setJobs] = useState(0);
  const [said, setSaid] = useState<{ news?: string; problem?: string }>({});
  // Photos take a while, and she may type meanwhile.
  const latest = useRef(list);
  latest.current = list;

  function put(at: Spot, picture: string) {
    latest.current.editAll((tables) => withPicture(tables, at, picture));
    setSpot(undefined);
  }

  function putByName(named: Named[]): string {
    let news: (string | false)[] = [];
    latest.current.editAll((before) => {
      const { tables, matched } = withNamed(before, named);
      const added = tables[before.length]?.rows.length ?? 0;
      news = [
        matched > 0 && t("picture.matched", { count: matched }),
        added > 0 && t("picture.newRows", { count: added }),
      ];
      return tables;
    });
    return news.filter(Boolean).join(" ");
  }

  // Names can't be matched to a list that is still being read.
  useEffect(() => {
    if (!unplaced.length || list.isReading) return;
    const news = putByName(unplaced);
    setSaid(({ problem }) => ({ problem, news }));
    setUnplaced((now) => now.slice(unplaced.length));
  }, [unplaced, list.isReading]);

  /** One picture goes to the word `at`, if there is one. Any other kind of file is a list of words. */
  async function take(files: File[], at = spot) {
    const pictures = spot ? files : files.filter(isPicture);
    const [first] = files;
    setSaid({});
    if (!pictures.length) return first && list.open(first);
    const target = pictures.length === 1 ? at : undefined;
    const held = new Set(ownPicturesIn(list.tables));
    if (target) held.delete(cellAt(list.tables, target, "picture"));
    setJobs((count) => count + 1);
    const { named, problem } = await prepare(pictures, held);
    if (target && named[0]) put(target, named[0].picture);
    if (!target) setUnplaced((now) => [...now, ...named]);
    setSaid({ problem });
    if (named.length) setSpot(undefined);
    setJobs((count) => count - 1);
    tidyPictures();
  }

  /** Opens the picker for the word in whose row an element stands, or closes it. */
  function choose(from?: Element) {
    setSaid({});
    setSpot(from && spotOf(from));
  }

  /** For the element that holds the whole editor. */
  const handlers = {
    // What was said of the last pictures lasts until she goes on to something else.
    onInput: () => setSaid({}),
    onClick: () => setSaid(({ problem }) => ({ problem })),
    onDragOver(event: DragEvent) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    onDrop(event: DragEvent) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      take(files, spot ?? spotOf(event.target as Element));
    },
    onPaste(event: ClipboardEvent) {
      const files = [...(event.clipboardData?.files ?? [])].filter(isPicture);
      const text = event.clipboardData?.getData("text/plain").trim();
      // A spreadsheet copies a picture of its cells along with their text.
      const isText = text && !/^\w+:\/\/\S+$/.test(text) && !text.includes(files[0]?.name ?? "");
      if (!files.length || isText) return;
      event.preventDefault();
      take(files, spot ?? spotOf(event.target as Element));
    },
  };
  return { ...said, spot, isBusy: jobs + unplaced.length > 0, choose, put, take, handlers };
}

function spotOf(element: Element): Spot | undefined {
  const [nth, at, block = 0] = ["nth", "row", "block"].map((name) => {
    const value = element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    return value ? Number(value) : undefined;
  });
  return nth === undefined || at === undefined ? undefined : { nth, at, block };
}
