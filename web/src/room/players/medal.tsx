import { t } from "../strings";

export function Medal({ place }: { place: number }) {
  return (
    <span class="medal" role="img" aria-label={t("win.place", { place })}>
      {place}
    </span>
  );
}
