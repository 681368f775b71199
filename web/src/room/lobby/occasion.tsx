import { can, type ViewProps } from "../../client/view";
import { lessonNameOf } from "../../stores/book/rooms";
import { Name } from "../../ui/text";
import { EveningLine } from "../evening/line";
import { isEvening } from "../evening/rounds";
import { Summary } from "../settings/form";
import { t } from "./strings";

/** What everyone has come for: the evening, the lesson, or else the game. */
export function Occasion({ view }: ViewProps) {
  const { settings, language } = view;
  const lessonName = lessonNameOf(view);
  return (
    <header class="occasion">
      <h2>
        {isEvening(view) ? (
          <EveningLine view={view} />
        ) : (
          <Name>{lessonName ?? t(`variant.${settings.variant}`)}</Name>
        )}
      </h2>
      <p class="muted">
        <Summary settings={{ ...settings, language }} isBrief={!can(view, "manage")} />
      </p>
    </header>
  );
}
