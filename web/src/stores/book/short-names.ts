/** Full names stay in the book. A room or a homework gets the shortest that tell the class apart. */
import { isName, nameKey } from "../../base/names";
import type { Pupil } from "./records";

const VIETNAMESE_FAMILIES =
  /^(nguyen|tran|le|pham|hoang|huynh|phan|vu|vo|[dđ]ang|bui|[dđ]o|ho|ngo|duong|ly|[dđ]inh|truong|trinh|[dđ]oan|luong|luu)$/;
const VIETNAMESE_LETTERS = /[ăđơưĩũ\u1ea0-\u1ef9]/i;
const TITLE = /^(น้อง|เด็กชาย|เด็กหญิง|นาย|นางสาว|\S+\.)$/;
/** A letter with its marks, and any Thai vowel that is written before it. */
const LETTER = /[เ-ไ]?\P{M}\p{M}*/gu;

const isFamily = (word = "") =>
  VIETNAMESE_FAMILIES.test(word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""));

/** What a child is called, and the rest of the name with the family's first. */
function partsOf(name: string): [called: string, rest: string[]] {
  const wordsIn = (text: string) => text.split(/[\s,]+/).filter(Boolean);
  const [bracket = "", nickname] = name.match(/\((\D[^)]*)\)/) ?? [];
  if (nickname?.trim()) return [nickname.trim(), wordsIn(name.replace(bracket, " "))];
  const [family = "", afterComma = ""] = name.split(",");
  const all = wordsIn(`${afterComma} ${family}`);
  const isNumber = (word: string) => /^\(?\d+\)?$/.test(word);
  const [words, numbers] = [all.filter((word) => !isNumber(word)), all.filter(isNumber)];
  while (words.length > 1 && TITLE.test(words[0] ?? "")) words.shift();
  const last = words.at(-1) ?? "";
  const isGivenLast =
    !afterComma &&
    !last.endsWith(".") &&
    (isFamily(words[0]) || (VIETNAMESE_LETTERS.test(name) && !isFamily(last)));
  // "Anh" alone is how one addresses an elder brother, so it keeps the word before it.
  const isAnh = /^anh$/i.test(last) && !isFamily(words.at(-2));
  if (isGivenLast || isAnh)
    return [words.splice(isAnh ? -2 : -1).join(" "), [...words, ...numbers]];
  const given = words.splice(0, /^anh$/i.test(words[1] ?? "") ? 2 : 1).join(" ");
  return [given || name, [...words.reverse(), ...numbers]];
}

/** The shortest first, and last the whole name. */
export function formsOf(name: string): string[] {
  const [called, rest] = partsOf(name);
  const cut = (word: string, length: number) => {
    const letters = word.match(LETTER) ?? [];
    if (/\d/.test(word) || (length > 1 && letters.length <= length)) return word;
    return `${length > 1 ? letters.slice(0, length).join("") : word.match(/[^เ-ไ]/u)?.[0]}.`;
  };
  const initials = rest.map((_, at) => rest.slice(0, at + 1).map((word) => cut(word, 1)));
  const starts = rest.flatMap((word) => [...word].map((_, at) => [cut(word, at + 1)]));
  const forms = [[], ...initials, ...starts].map((more) => [called, ...more].join(" "));
  return [...new Set([...forms.filter(isName), name])];
}

/** For each pupil, in order. `isFree` can hold a name back, which then gives way to a longer one. */
export function shortNames(
  pupils: Pupil[],
  isFree: (name: string, pupil: Pupil) => boolean = () => true,
): string[] {
  const forms = pupils.map(({ name }) => formsOf(name));
  const uses = new Map<string, number>();
  for (const key of forms.flatMap((own) => [...new Set(own.map(nameKey))]))
    uses.set(key, (uses.get(key) ?? 0) + 1);
  const given = new Set<string>();
  return pupils.map((pupil, index) => {
    const own = forms[index] ?? [];
    const fits = (name: string) => !given.has(nameKey(name)) && isFree(name, pupil);
    const isOwn = (name: string) => name === pupil.name || uses.get(nameKey(name)) === 1;
    let name = own.find((form) => isOwn(form) && fits(form));
    for (let number = 2; !name; number++) {
      const numbered = `${own[0]} ${number}`;
      if (!uses.has(nameKey(numbered)) && fits(numbered)) name = numbered;
    }
    given.add(nameKey(name));
    return name;
  });
}

/** Finds whom a name on the class's present list means. */
export function byShortName(pupils: Pupil[]): (name: string) => Pupil | undefined {
  const listed = new Map(shortNames(pupils).map((name, at) => [nameKey(name), pupils[at]]));
  return (name) => listed.get(nameKey(name));
}
