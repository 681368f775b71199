import type { View } from "../base/protocol";
import { goHome } from "../base/router";
import type { Departure } from "../client/seats";
import { leave } from "../client/session";
import { can, hasCompany, type ViewProps } from "../client/view";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Opener } from "../ui/opener";
import { ReportOffer } from "./report-offer";
import { t } from "./strings";
import { homework } from "./teaching";

export function LeaveButton({ view }: ViewProps) {
  const back = { look: "quiet", icon: "back", label: t("room.leave") } as const;
  if (homework.value) return <Button {...back} onClick={homework.value.pause} />;
  if (losesNothing(view)) return <Button {...back} onClick={() => leave("room:leave")} />;
  return <Opener {...back} opens={(close) => <LeaveQuestion view={view} onClose={close} />} />;
}

/** An online room always has something to lose: its link may have been sent out. */
const losesNothing = (view: View) =>
  !view.you.id || (view.settings.sameScreen && !isUnderWay(view) && !hasStandings(view));

const isUnderWay = ({ you, phase, called }: View) =>
  phase !== "over" &&
  (called.length > 0 || phase === "selecting" || you.boards.some(({ marked }) => marked.length));

/** Somebody who plays alone has nobody to stand against. */
function hasStandings({ players, paper, winners, rounds }: View): boolean {
  const seats = Object.values(players);
  const hasWins = winners.length > 0 || rounds.length > 0 || seats.some(({ wins }) => wins);
  return hasWins && (seats.length > 1 || paper !== null);
}

type Choices = { question: string; stepOut: string; endings: [label: string, Departure][] };

function choicesFor(view: View): Choices {
  const close: Choices["endings"][0] = [t("room.close"), "room:close"];
  if (view.settings.sameScreen) {
    const endings: Choices["endings"] = [[t("room.leaveAndDelete"), "room:leave"]];
    return {
      question: t(isUnderWay(view) ? "room.leaveGameAsk" : "room.leaveStandingsAsk"),
      stepOut: t("room.keepGame"),
      endings,
    };
  }
  if (!can(view, "manage") || view.you.standsInFor) {
    const endings: Choices["endings"] = [[t("room.leave"), "room:leave"]];
    return { question: t("room.leaveAsk"), stepOut: t("room.keepSeat"), endings };
  }
  const stepOut = t("room.keepOpen");
  if (!hasCompany(view)) return { question: t("room.leaveAloneAsk"), stepOut, endings: [close] };
  const endings: Choices["endings"] = [[t("room.handOver"), "room:leave"], close];
  return { question: t("room.leaveHostAsk"), stepOut, endings };
}

function LeaveQuestion({ view, onClose }: ViewProps & { onClose(): void }) {
  const { question, stepOut, endings } = choicesFor(view);
  return (
    <Dialog title={t("room.leave")} onClose={onClose}>
      <p>{question}</p>
      <ReportOffer view={view} />
      <Button onClick={() => goHome("replace")}>{stepOut}</Button>
      {endings.map(([label, departure]) => (
        <Button
          key={label}
          look="danger"
          onClick={() => {
            onClose();
            leave(departure);
          }}
        >
          {label}
        </Button>
      ))}
      <Button look="quiet" onClick={onClose}>
        {t("cancel")}
      </Button>
    </Dialog>
  );
}
