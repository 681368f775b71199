import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { t } from "./strings";
import "./homework.css";

// A code can hold 2,953 characters, but that is too fine for a camera to read off a screen.
const LONGEST_IN_A_CODE = 1800;

/** Undefined until `make` has resolved for these `inputs`. */
export function useAwaited<T>(make: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    make().then((made) => isWanted && setValue(made));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return value;
}

/** A link, as a QR code, to copy, and for the device's own share sheet. `text` goes with it there. */
export function ShareLink({ label, link, text }: { label: string; link: string; text: string }) {
  return (
    <div class="share-link stack">
      {"share" in navigator && (
        <Button look="primary" onClick={() => navigator.share({ text, url: link }).catch(() => {})}>
          {t("homework.share")}
        </Button>
      )}
      <CopyField label={label} value={link} />
      {link.length > LONGEST_IN_A_CODE ? (
        <p class="note">{t("homework.noQr")}</p>
      ) : (
        <Qr link={link} />
      )}
    </div>
  );
}

function Qr({ link }: { link: string }) {
  const { data, size } = useMemo(
    () => encode(link, { ecc: "L", boostEcc: true, border: 4 }),
    [link],
  );
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("homework.qr")}
      style={{ "--modules": size }}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
