import { RotateCcw } from 'lucide-react';
import { Button } from '../../ui/button';
import { ErrorNote } from '../../ui/states';
import { useRematch, useStartSolo } from '../starting';
import type { Table } from './use-table';

export function PlayAgain({ table: { match } }: { table: Table }) {
  const rematch = useRematch();
  const solo = useStartSolo();
  const { lobby, game, options } = match;
  const { isPending, error } = lobby ? rematch : solo;
  return (
    <>
      {error && <ErrorNote error={error} />}
      <Button
        tone="primary"
        icon={RotateCcw}
        busy={isPending}
        onClick={() => (lobby ? rematch.mutate(lobby.id) : solo.mutate({ game: game.id, options }))}
      >
        {lobby ? 'Rematch' : 'Play again'}
      </Button>
    </>
  );
}
