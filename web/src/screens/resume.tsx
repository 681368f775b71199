import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/button";
import { Code, Name } from "../components/text";
import { rich } from "../i18n";
import { browserSeats, forgetSeat, type Seat } from "../net/seats";
import { ask, resume } from "../net/session";

const CHECK_EVERY_MS = 2000;
const MOST_OFFERS = 3;

type Offer = Seat & { name: string };

/** This browser's seats that no tab is playing: in one room, or in any. */
export function ResumeOffers({ code }: { code?: string }) {
  const [offers, setOffers] = useState<Offer[]>([]);
  useEffect(() => {
    let shown = true;
    let timer: number | undefined;
    async function check() {
      const absent: Offer[] = [];
      for (const seat of browserSeats().filter((seat) => !code || seat.code === code)) {
        const ack = await ask("room:peek", seat);
        if (!shown) return;
        if (ack.ok && !ack.connected) absent.push({ ...seat, name: ack.name });
        if (!ack.ok && ack.error.code === "seat_not_found") forgetSeat(seat);
      }
      setOffers(absent.slice(0, MOST_OFFERS));
      timer = setTimeout(check, CHECK_EVERY_MS);
    }
    check();
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, [code]);

  return offers.map(({ name, ...seat }) => (
    <Button key={seat.token} class="button resume" icon="play" onClick={() => resume(seat)}>
      <span>{rich("home.resume", { name: <Name>{name}</Name> })}</span>
      {!code && <Code>{seat.code}</Code>}
    </Button>
  ));
}
