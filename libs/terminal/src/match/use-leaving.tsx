import { Resign, StartSolo, type MatchProgress } from 'rollbook/client';
import { entropy } from '../session/entropy';
import { useShell } from '../session/shell';
import { Picker } from '../widgets/picker';
import { isViewerOut } from './status';
import type { OpenedMatch } from './use-followed-match';

/** The ways out of a match. */
export function useLeaving({ id, game, lobby, options }: OpenedMatch, match: MatchProgress) {
  const { client, go, show, confirm, attempt, exit, localGames } = useShell();
  const afterTasks = (then: () => unknown) =>
    attempt(async () => {
      await Promise.all([...exit.tasks].map((task) => task()));
      await then();
    });
  const back = () => afterTasks(() => go({ at: 'game', id: game.id }));
  const quit = () => exit.ask();
  const resign = () =>
    confirm('Resign?', 'This ends your part in the match for good.', () =>
      afterTasks(() => client.request(Resign, { matchId: id })),
    );

  function again() {
    const starter = localGames.get(game.id)?.screen.menu?.find(({ startsMatch }) => startsMatch);
    // The lobby is taken until its match has ended.
    if (match.status === 'ACTIVE') void back();
    else if (lobby) go({ at: 'lobby', id: lobby.id });
    else if (starter) show((close) => <starter.Dialog close={close} />);
    else {
      void attempt(async () => {
        const { startSolo } = await client.request(StartSolo, { game: game.id, options, entropy: entropy() });
        go({ at: 'match', id: startSolo.id });
      });
    }
  }

  function leave() {
    const plays = match.status === 'ACTIVE' && match.seat != null && !isViewerOut(match);
    const kept = match.deadline ? 'the clock runs on' : 'the match waits for you';
    const choices = [
      { id: 'back', label: `Back to the menu: ${kept}`, choose: back },
      { id: 'resign', label: 'Resign', choose: resign },
      { id: 'quit', label: `Quit Rollbook: ${kept}`, choose: quit },
    ];
    if (plays) show((close) => <Picker title="Leave" choices={choices} close={close} />);
    else void back();
  }
  return { leave, again, back, quit };
}
