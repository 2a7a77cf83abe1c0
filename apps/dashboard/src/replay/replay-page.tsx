import { useFilter } from '@rollbook/react/navigation/url-state';
import { FileReplay } from './file-replay';
import { MatchReplay } from './match-replay';

export function ReplayPage() {
  const [id] = useFilter('id');
  return id === null ? <FileReplay /> : <MatchReplay key={id} id={id} />;
}
