import { useRef, useState } from "preact/hooks";
import { VoiceProblem } from "./problem";
import { t } from "./strings";

/** Runs one of the recorder's jobs at a time, and keeps its failure to show. */
export function useTask() {
  const [message, setMessage] = useState("");
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(job: () => Promise<void>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setMessage("");
    await job().catch((error) => {
      setMessage(error instanceof VoiceProblem ? error.message : t("error.internal"));
    });
    running.current = false;
    setBusy(false);
  }
  const problem = message && (
    <p class="problem" role="alert">
      {message}
    </p>
  );
  return { run, busy, problem };
}
