import { expect, test } from "vitest";

const files = import.meta.glob<Record<string, string>>("../src/**/strings/{en,th,vi}.ts", {
  eager: true,
  import: "default",
});

const entriesOf = (language: string) =>
  Object.entries(files)
    .filter(([path]) => path.endsWith(`/${language}.ts`))
    .flatMap(([, table]) => Object.entries(table));

/** Each wording to avoid, with what to write. The terms are in docs/architecture.md. */
const REJECTED: Record<string, [RegExp, string][]> = {
  en: [
    [/static site/i, "another website"],
    [/\bmend\b/i, "edit, or correct"],
    [/^Said as$/, "Voice says"],
    [/phonetic/i, "Romanised"],
    [/student/i, "pupil"],
    [/ticket/i, "card"],
  ],
  th: [
    [/ยังไม่มีผล/, "ยังไม่มีคะแนน"],
    [/ฉันเป็นคนอื่น/, "ไม่ใช่ฉัน"],
    [/เธอ/, "นักเรียน, or ตัวเอง"],
    [/กระดานกระดาษ/, "ใบบิงโก"],
    [/จับฉลาก/, "จับสลาก"],
    [/^จำนวน$/, "ตัวเลข"],
    [/ผู้ขาน/, "คนขาน"],
    [/อุปกรณ์/, "เครื่อง"],
    [/บอท/, "บอต"],
    [/สแตติก/, "เว็บไซต์อื่น"],
  ],
  vi: [
    [/^máy$|Thêm máy|năm máy/, "bot"],
    [/thiết bị/i, "máy"],
    [/nhóm giữa/i, "nhóm trung"],
    [/(người|lời|lần|lượt|tiếng|tự|máy|không|đã) gọi/i, "hô"],
    [/bảng giấy|tờ số/i, "vé giấy"],
    [/^Số vé/, "Số lượng vé"],
    [/bài về nhà/i, "bài tập"],
    [/ghi âm/i, "thu âm"],
    [/đổi giọng/i, "đọc khác chữ viết"],
    [/để không quá lâu/i, "a whole sentence"],
    [/trang (web )?tĩnh/i, "trang web khác"],
    [/(o[àáảãạèéẻẽẹ]|[^q]u[ỳýỷỹỵ])(?!\p{L})/iu, "the tone on the first vowel: xóa, tùy"],
  ],
};

test("no key is in two areas, where the last to load would win", () => {
  const keys = entriesOf("en").map(([key]) => key);
  expect(keys.length).toBeGreaterThan(300);
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test.each(["th", "vi"])("every string in %s has the slots of the English", (language) => {
  const slotsOf = (of: string) =>
    Object.fromEntries(entriesOf(of).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]));
  expect(slotsOf(language)).toEqual(slotsOf("en"));
});

test.each(Object.entries(REJECTED))("%s has one term for one thing", (language, rejected) => {
  const slips = entriesOf(language).flatMap(([key, text]) =>
    rejected
      .filter(([wording]) => wording.test(text))
      .map(([wording, better]) => `${key} has ${wording}: write ${better}`),
  );
  expect(slips).toEqual([]);
});
