import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function LinkQr({ link, label }: { link: string; label: string }) {
  const { data, size } = useMemo(
    () => encode(link, { ecc: "L", boostEcc: true, border: 4 }),
    [link],
  );
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      style={{ "--modules": size }}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
