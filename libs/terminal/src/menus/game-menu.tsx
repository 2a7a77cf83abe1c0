import { ListLobbies } from 'rollbook/client';
import { Box } from 'ink';
import { graphql } from '../generated';
import { useKeys } from '../keys/use-keys';
import { HelpPage } from '../match/help-page';
import { bold, dim } from '../screen/text';
import { useSize } from '../screen/window';
import type { GameInfo } from '../session/open-session';
import { useShell } from '../session/shell';
import { useQuery, REFRESH_MS } from '../session/use-query';
import { Frame } from '../widgets/frame';
import type { Choice } from '../widgets/choice';
import { Menu } from '../widgets/menu';
import { lobbyLabel, seatName } from './listings';
import { QuickMatch } from './quick-match';
import { Standings, standingsTitle } from './standings';
import { useResumable } from './use-resumable';
import { useStarts } from './use-starts';

const LiveMatches = graphql(`
  query LiveMatches($game: ID!) {
    matches(game: $game, status: ACTIVE, first: 30) {
      nodes {
        id
        seat
        seats {
          ...SeatNow
        }
      }
    }
  }
`);

export function GameMenu({ id }: { readonly id: string }) {
  const { games, go } = useShell();
  const game = games.find((each) => each.id === id);
  useKeys({ 'escape x': () => go({ at: 'home' }) });
  return game ? (
    <GameChoices game={game} />
  ) : (
    <Frame title="This server no longer has that game." hints={['Esc back']} />
  );
}

function GameChoices({ game }: { readonly game: GameInfo }) {
  const { account, go, show, exit, localGames } = useShell();
  const { rows } = useSize();
  const starts = useStarts(game);
  const fresh = { everyMs: REFRESH_MS };
  const resumable = useResumable(game.id);
  const lobbies = useQuery(ListLobbies, { game: game.id, first: 50 }, fresh)?.lobbies.nodes ?? [];
  const live = useQuery(LiveMatches, { game: game.id }, fresh)?.matches.nodes ?? [];
  const screen = localGames.get(game.id)?.screen;
  useKeys({
    'h ?': () => show((close) => <HelpPage game={game} screen={screen} close={close} />),
    s: () => show((close) => <Standings game={game} close={close} />),
    q: () => exit.ask(),
  });

  const own = screen?.menu ?? [];
  const entries = [
    game.minSeats === 1 && !own.some(({ startsMatch }) => startsMatch) && { label: 'New game', choose: starts.solo },
    ...own.map(({ label, Dialog }) => ({ label, choose: () => show((close) => <Dialog close={close} />) })),
    game.daily && { label: 'Daily challenge', choose: starts.daily },
    game.maxSeats > 1 && { label: 'Play against bots', choose: starts.againstBots },
    game.maxSeats > 1 && { label: 'Create a lobby', choose: starts.lobby },
    game.maxSeats > 1 && {
      label: 'Quick match',
      choose: () => show((close) => <QuickMatch game={game} close={close} />),
    },
  ].flatMap((entry) => (entry && account ? [{ ...entry, id: entry.label, group: 'Play' }] : []));
  const open = (id: string) => ({ id, choose: () => go({ at: 'match', id }) });
  const choices: Choice[] = [
    ...entries,
    ...resumable,
    ...lobbies.map((lobby) => ({
      id: lobby.id,
      group: 'Join a lobby',
      label: lobbyLabel(lobby),
      choose: () => starts.join(lobby),
    })),
    ...live
      .filter(({ seat }) => seat == null)
      .map(({ id, seats }) => ({ ...open(id), group: 'Watch', label: seats.map(seatName).join(', ') })),
  ];

  return (
    <Frame
      title={[bold(game.title), dim(`  ${game.description ?? ''}`)]}
      hints={[
        '↑↓ move',
        'Enter choose',
        'H how to play',
        `S ${standingsTitle(game).toLowerCase()}`,
        'Esc back',
        'Q quit',
      ]}
    >
      <Box flexDirection="column" marginLeft={2} marginTop={1}>
        <Menu choices={choices} height={rows - 3} empty="Nobody is playing. Log in to start a match." />
      </Box>
    </Frame>
  );
}
