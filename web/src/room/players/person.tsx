import { Name } from "../../ui/text";
import { aroundGivenName } from "./given-name";
import "./person.css";

/** Where there is no room for all of it, a Vietnamese name gives up its start. */
export function Person({ name }: { name: string }) {
  const parts = aroundGivenName(name);
  if (!parts) return <Name>{name}</Name>;
  return (
    <bdi class="name given-last" translate={false} lang="vi">
      <span>{parts[0]}</span>
      <span>{parts[1]}</span>
    </bdi>
  );
}
