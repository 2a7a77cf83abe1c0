import { CalendarDays, Play } from 'lucide-react';
import { useState } from 'react';
import { AccountButton, WithAccount } from '@rollbook/react/account/welcome';
import { useQuery } from '@rollbook/react/api/hooks';
import { matchPath } from '@rollbook/react/navigation/paths';
import { Button, ButtonLink } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Form } from '@rollbook/react/ui/form';
import { ErrorNote } from '@rollbook/react/ui/states';
import { formatDeadline } from '@rollbook/react/ui/time';
import type { HostedGame } from '../../games/hosted-games';
import { graphql } from '../../generated';
import { OptionFields, optionsIn, type Options } from '../option-fields';
import { useStartDaily, useStartSolo } from '../starting';

const TodaysChallenge = graphql(`
  query TodaysChallenge($game: ID!) {
    dailyChallenge(game: $game) {
      endsAt
      myMatch {
        id
      }
    }
  }
`);

export function SoloStarts({ game, saved }: { game: HostedGame; saved: string | undefined }) {
  const start = useStartSolo();
  const look = saved ? { children: 'New game' } : ({ children: 'Play', tone: 'primary', icon: Play } as const);
  const asks = optionsIn(game.optionsSchema).length > 0;
  return (
    <>
      {saved && (
        <ButtonLink tone="primary" icon={Play} href={matchPath(saved)}>
          Continue
        </ButtonLink>
      )}
      {asks ? (
        <Dialog
          trigger={<Button {...look} />}
          title={`A new game of ${game.title}`}
          description="Your other matches stay saved."
        >
          <StartForm game={game} start={start} />
        </Dialog>
      ) : (
        <AccountButton {...look} busy={start.isPending} run={() => start.mutate({ game: game.id })} />
      )}
      {game.daily && <DailyChallenge game={game} />}
      {!asks && start.error && <ErrorNote error={start.error} />}
    </>
  );
}

function DailyChallenge({ game }: { game: HostedGame }) {
  const today = useQuery(TodaysChallenge, { game: game.id }).data?.dailyChallenge;
  const start = useStartDaily();
  if (today?.myMatch) {
    return (
      <ButtonLink icon={CalendarDays} href={matchPath(today.myMatch.id)} className="w-full">
        Your try of today
      </ButtonLink>
    );
  }
  const deadline = today ? ` What you score until ${formatDeadline(today.endsAt)} counts.` : '';
  return (
    <Dialog
      trigger={
        <Button icon={CalendarDays} className="w-full">
          Daily challenge
        </Button>
      }
      title={`Today’s ${game.title} challenge`}
      description={`Everyone gets the same levels and one try, without hints.${deadline}`}
    >
      <StartForm daily game={game} start={start} />
    </Dialog>
  );
}

interface StartFormProps {
  game: HostedGame;
  start: ReturnType<typeof useStartSolo>;
  daily?: boolean;
}

/** Options that would take a match off the boards are folded away, and a daily challenge has none. */
function StartForm({ game, start, daily }: StartFormProps) {
  const [options, setOptions] = useState<Options>({});
  const ranked = optionsIn(game.rankedOptionsSchema);
  const all = daily ? ranked : optionsIn(game.optionsSchema);
  const isRanked = ([name]: (typeof all)[number]) => ranked.some(([other]) => other === name);
  const unranked = all.filter((option) => !isRanked(option));
  const editing = { game, options, onChange: setOptions };
  return (
    <WithAccount>
      <Form submit="Start" status={start} onSubmit={() => start.mutate({ game: game.id, options })}>
        <OptionFields fields={all.filter(isRanked)} {...editing} />
        {unranked.length > 0 && (
          <details>
            <summary className="text-sm font-medium">Options for an unranked game</summary>
            <div className="grid gap-3 pt-3">
              <OptionFields fields={unranked} {...editing} />
            </div>
          </details>
        )}
      </Form>
    </WithAccount>
  );
}
