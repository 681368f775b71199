import type { ViewProps } from "../../../client/view";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { usePageLayout } from "./print";
import { t } from "./strings";

export default function PrintOwnCards({ view, onClose }: ViewProps & { onClose(): void }) {
  const { fields, print } = usePageLayout(view);
  const title = view.settings.title || t(`variant.${view.settings.variant}`);
  return (
    <Dialog title={t("print.title")} onClose={onClose}>
      {fields}
      <Button
        look="primary"
        icon="print"
        onClick={() => print({ title, game: view, boards: view.you.boards })}
      >
        {t("print.own")}
      </Button>
    </Dialog>
  );
}
