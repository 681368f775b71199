import { t } from "../strings";

/** An item of a `.path-figures` list. */
export function Figure({ value, label }: { value: string | number; label: string }) {
  return (
    <li>
      <strong>{value}</strong> {label}
    </li>
  );
}

export const Days = ({ count }: { count: number }) => (
  <Figure value={count} label={t(count === 1 ? "path.end.day" : "path.end.days")} />
);
