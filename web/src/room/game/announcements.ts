import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../base/protocol";
import { toast } from "../../ui/toasts";
import { t } from "../strings";

/** Tells everyone of a lock and of a new host, since a phone keeps the log behind a button. */
export function useAnnouncements(view: View): void {
  const seen = useRef(view);
  useEffect(() => {
    const { hostId, locked } = seen.current;
    seen.current = view;
    const name = view.players[view.hostId]?.name ?? "";
    if (view.hostId !== hostId)
      toast(view.hostId === view.you.id ? t("room.youHost") : t("log.host", { name }));
    else if (view.locked !== locked) toast(t(view.locked ? "log.locked" : "log.unlocked"));
  }, [view.hostId, view.locked]);
}
