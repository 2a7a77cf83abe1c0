import { CalendarDays, Play, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useQuery } from '../../api/hooks';
import { graphql } from '../../generated';
import type { HostedGame } from '../../matches/hosted-games';
import { useSession } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { ErrorNote } from '../../ui/states';
import { AccountButton, WithAccount } from '../account/welcome';
import { OptionFields, optionsOf, type Options } from '../option-fields';
import { matchPath } from '../paths';
import { useStartDaily, useStartSolo } from '../starting';

const MyTry = graphql(`
  query MyTry($game: ID!) {
    dailyChallenge(game: $game) {
      myMatch {
        id
      }
    }
  }
`);

export function SoloStarts({ game, saved }: { game: HostedGame; saved: string | undefined }) {
  const solo = useStartSolo();
  const withOptions = useStartSolo();
  return (
    <>
      {saved && (
        <ButtonLink tone="primary" icon={Play} href={matchPath(saved)}>
          Continue
        </ButtonLink>
      )}
      <AccountButton
        {...(!saved && { tone: 'primary', icon: Play })}
        busy={solo.isPending}
        run={() => solo.mutate({ game: game.id })}
      >
        {saved ? 'New game' : 'Play'}
      </AccountButton>
      {optionsOf(game).length > 0 && (
        <Dialog
          trigger={<Button icon={SlidersHorizontal}>Options</Button>}
          title={`A new game of ${game.title}`}
          description="Your other matches stay saved."
        >
          <StartForm game={game} start={withOptions} />
        </Dialog>
      )}
      {game.daily && <DailyChallenge game={game} />}
      {solo.error && <ErrorNote error={solo.error} />}
    </>
  );
}

function DailyChallenge({ game }: { game: HostedGame }) {
  const { token } = useSession();
  const tried = useQuery(MyTry, { game: game.id }, { enabled: Boolean(token) }).data?.dailyChallenge.myMatch;
  const start = useStartDaily();
  if (tried) {
    return (
      <ButtonLink icon={CalendarDays} href={matchPath(tried.id)} className="w-full">
        Your try of today
      </ButtonLink>
    );
  }
  return (
    <Dialog
      trigger={
        <Button icon={CalendarDays} className="w-full">
          Daily challenge
        </Button>
      }
      title={`Today’s ${game.title} challenge`}
      description="Everyone gets the same levels and one try, without hints. It counts if it ends before midnight UTC."
    >
      <StartForm game={game} start={start} />
    </Dialog>
  );
}

function StartForm({ game, start }: { game: HostedGame; start: ReturnType<typeof useStartSolo> }) {
  const [options, setOptions] = useState<Options>({});
  return (
    <WithAccount>
      <Form submit="Start" status={start} onSubmit={() => start.mutate({ game: game.id, options })}>
        <OptionFields game={game} options={options} onChange={setOptions} />
      </Form>
    </WithAccount>
  );
}
