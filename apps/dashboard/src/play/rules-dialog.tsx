import { BookOpen } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useHostedGames } from '../games/hosted-games';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Loaded } from '@rollbook/react/ui/states';

export const RulesText = dynamic(async () => (await import('./rules-text')).RulesText);

export function RulesDialog({ game }: { game: { readonly id: string; readonly title: string } }) {
  return (
    <Dialog
      trigger={
        <Button small icon={BookOpen}>
          Rules
        </Button>
      }
      title={`How to play ${game.title}`}
      description="The rules that this server plays by."
    >
      <Rules gameId={game.id} />
    </Dialog>
  );
}

function Rules({ gameId }: { gameId: string }) {
  return (
    <Loaded query={useHostedGames()}>
      {(games) => games.flatMap((game) => (game.id === gameId ? <RulesText key={game.id} game={game} /> : []))}
    </Loaded>
  );
}
