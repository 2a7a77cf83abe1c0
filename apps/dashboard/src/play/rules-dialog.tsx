import { ListGames } from '@rollbook/client';
import { BookOpen } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useQuery } from '../api/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Loaded } from '../ui/states';

const Markdown = dynamic(() => import('react-markdown'));

const PROSE =
  'grid grid-cols-1 gap-3 text-sm leading-relaxed [&_:is(h1,h2,h3)]:font-display [&_:is(h1,h2,h3)]:text-lg [&_:is(ol,ul)]:pl-5 [&_code]:font-mono [&_ol]:list-decimal [&_pre]:whitespace-pre-wrap [&_ul]:list-disc';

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
    <Loaded query={useQuery(ListGames, {}, { fixed: true })}>
      {({ games }) => (
        <div className={PROSE}>
          <Markdown disallowedElements={['img', 'h1']}>{games.find(({ id }) => id === gameId)?.rules}</Markdown>
        </div>
      )}
    </Loaded>
  );
}
