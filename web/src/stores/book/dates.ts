import { language } from "../../base/i18n";

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes far longer than using it. */
function format(at: number, options: Intl.DateTimeFormatOptions): string {
  const key = language.value + JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.DateTimeFormat(language.value, options);
  formats.set(key, known);
  return known.format(at);
}

export const shortDay = (at: number) => format(at, { day: "numeric", month: "short" });
export const longDay = (at: number) => format(at, { dateStyle: "medium" });
export const dayAndTime = (at: number) => format(at, { dateStyle: "medium", timeStyle: "short" });

/** 2027-01-31, by this device's clock. */
export const isoDay = (at: number) =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
