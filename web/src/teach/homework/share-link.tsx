import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { LinkQr } from "../../ui/link-qr";
import { t } from "./strings";
import "./homework.css";

// A code can hold 2,953 characters, but that is too fine for a camera to read off a screen.
const LONGEST_IN_A_CODE = 1800;

type Props = { label: string; link: string; text?: string; hidesCode?: boolean };

/** A link, as a QR code and to copy. With a `text` to go with it, the device offers to send it. */
export function ShareLink({ label, link, text, hidesCode }: Props) {
  return (
    <div class="share-link stack">
      {text !== undefined && "share" in navigator && (
        <Button look="primary" onClick={() => navigator.share({ text, url: link }).catch(() => {})}>
          {t("homework.share")}
        </Button>
      )}
      <CopyField label={label} value={link} />
      {hidesCode ? null : link.length > LONGEST_IN_A_CODE ? (
        <p class="note">{t("homework.noQr")}</p>
      ) : (
        <LinkQr link={link} label={t("homework.qr")} />
      )}
    </div>
  );
}
