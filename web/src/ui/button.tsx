import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./icon";

type Props = Omit<ButtonHTMLAttributes, "role"> & {
  look?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
};

export function Button({ look = "plain", icon, label, children, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button ${look}${children ? "" : " icon-only"}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
