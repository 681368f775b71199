import type { ViewProps } from "../client/view";
import { useSkin } from "./skin";
import { useTeaching } from "./teaching";

/** Buttons for the menu, and for when the game is over. */
export function Extras({ view }: ViewProps) {
  const skin = useSkin();
  const teaching = useTeaching();
  return (
    <>
      <skin.Extras view={view} />
      {teaching && <teaching.ReportButton view={view} />}
    </>
  );
}
