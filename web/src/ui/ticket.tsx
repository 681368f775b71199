import { Icon, type IconName } from "./icon";

type Props = { look?: string; icon: IconName; title: string; about: string; onClick(): void };

export function Ticket({ look = "plain", icon, title, about, ...rest }: Props) {
  return (
    <button type="button" class={`button ticket ${look}`} {...rest}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <small>{about}</small>
      </span>
    </button>
  );
}
