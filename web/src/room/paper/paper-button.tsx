import { can, type ViewProps } from "../../client/view";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { t } from "../strings";

const PaperDialog = lazy(() => import("./paper-dialog"));

export function PaperButton({ view }: ViewProps) {
  const { paper, settings } = view;
  const isLoneCard = settings.sameScreen && settings.calling === "none";
  if (!can(view, "manage") || isLoneCard) return null;
  return (
    <Opener icon="print" opens={(close) => <PaperDialog view={view} onClose={close} />}>
      {paper ? t("paper.boards", { count: paper.count + (paper.easier ?? 0) }) : t("paper.print")}
    </Opener>
  );
}
