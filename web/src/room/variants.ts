/** How the room learns of the variants, which it can't import. The app provides them. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SettingsView } from "../base/protocol";
import type { OnDemand } from "../ui/lazy";
import type { VariantFields } from "./settings/fields";
import type { Skin } from "./skin";
import type { Teaching } from "./teaching";

export type Variants = Record<
  SettingsView["variant"],
  { fields: OnDemand<VariantFields>; skin: OnDemand<Skin>; teaching?: OnDemand<Teaching> }
>;

export const VariantsContext = createContext<Variants | null>(null);

export const useVariants = () => useContext(VariantsContext) as Variants;

/** Undefined until they have arrived. */
export function useFields(variant: SettingsView["variant"]): VariantFields | undefined {
  const fields = useVariants()[variant].fields();
  return fields === "failed" ? undefined : fields;
}
