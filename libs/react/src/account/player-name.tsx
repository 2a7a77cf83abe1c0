import { Link } from '../navigation/navigation';
import { playerPath } from '../navigation/paths';

export function PlayerName({ account }: { account: { readonly id: string; readonly name: string } }) {
  return (
    <Link href={playerPath(account.id)} className="font-medium wrap-anywhere hover:underline">
      <bdi>{account.name}</bdi>
    </Link>
  );
}
