import { useEffect, useState } from "preact/hooks";
import { isBeingPlayed, savedRoom } from "../../client/device/saved-rooms";
import { browserSeats, forgetSeat, type Seat } from "../../client/seats";
import { peek, resume } from "../../client/session";
import { Button } from "../../ui/button";
import { Code, Name } from "../../ui/text";
import { rich } from "../strings";
import "./resume.css";

const CHECK_EVERY_MS = 2000;
const MOST_OFFERS = 2;

type Offer = Seat & { name: string };

/** This browser's seats that no tab is playing: in one room, or in any. */
export function ResumeOffers({ code }: { code?: string }) {
  const [offers, setOffers] = useState<Offer[]>([]);
  useEffect(() => {
    let shown = true;
    let timer: number | undefined;
    async function check() {
      const seats = browserSeats().filter((seat) => !code || seat.code === code);
      const absent: Offer[] = [];
      for (const seat of seats.filter(({ onDevice }) => onDevice)) {
        const name = savedRoom(seat.code)?.name;
        if (name && !(await isBeingPlayed(seat.code))) absent.push({ ...seat, name });
      }
      // Shown at once: with no network, each request to the server takes seconds to fail.
      if (absent.length)
        setOffers((old) => [...absent, ...old.filter(({ onDevice }) => !onDevice)]);
      for (const seat of seats.filter(({ onDevice }) => !onDevice)) {
        const ack = await peek(seat);
        if (!shown) return;
        if (ack.ok && !ack.connected) absent.push({ ...seat, name: ack.name });
        if (!ack.ok && ack.error.code === "seat_not_found") forgetSeat(seat);
      }
      setOffers(absent);
      timer = setTimeout(check, CHECK_EVERY_MS);
    }
    check();
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, [code]);

  return offers.slice(0, MOST_OFFERS).map(({ name, ...seat }) => (
    <Button key={seat.token} class="button resume" icon="play" onClick={() => resume(seat)}>
      <span>{rich("home.resume", { name: <Name>{name}</Name> })}</span>
      {!code && !seat.onDevice && <Code>{seat.code}</Code>}
    </Button>
  ));
}
