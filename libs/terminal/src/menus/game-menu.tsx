import { ListLobbies } from 'rollbook/client';
import { Box } from 'ink';
import { SCREENS } from '../games/screens';
import { graphql } from '../generated';
import { useKeys } from '../keys/use-keys';
import { HelpPage } from '../match/help-page';
import { bold, dim } from '../screen/text';
import { useSize } from '../screen/window';
import type { GameInfo } from '../session/greet';
import { useShell } from '../session/shell';
import { useQuery, REFRESH_MS } from '../session/use-query';
import { Frame } from '../widgets/frame';
import { Menu, type Choice } from '../widgets/menu';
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
  return game ? <Ways game={game} /> : <Frame title="This server no longer has that game." hints={['Esc back']} />;
}

function Ways({ game }: { readonly game: GameInfo }) {
  const { account, go, show, exit } = useShell();
  const { rows } = useSize();
  const starts = useStarts(game);
  const fresh = { everyMs: REFRESH_MS };
  const resumable = useResumable(game.id);
  const lobbies = useQuery(ListLobbies, { game: game.id, first: 50 }, fresh)?.lobbies.nodes ?? [];
  const live = useQuery(LiveMatches, { game: game.id }, fresh)?.matches.nodes ?? [];
  useKeys({
    'h ?': () => show((close) => <HelpPage game={game} close={close} />),
    s: () => show((close) => <Standings game={game} close={close} />),
    q: () => exit.ask(),
  });

  const NewGame = SCREENS[game.id]?.NewGame;
  const startSolo = NewGame ? () => show((close) => <NewGame close={close} />) : starts.solo;
  const ways = [
    game.minSeats === 1 && { label: NewGame ? 'New character' : 'New game', choose: startSolo },
    game.daily && { label: 'Daily challenge', choose: starts.daily },
    game.maxSeats > 1 && { label: 'Play against bots', choose: starts.againstBots },
    game.maxSeats > 1 && { label: 'Create a lobby', choose: starts.lobby },
    game.maxSeats > 1 && {
      label: 'Quick match',
      choose: () => show((close) => <QuickMatch game={game} close={close} />),
    },
  ].flatMap((way) => (way && account ? [{ ...way, id: way.label, group: 'Play' }] : []));
  const open = (id: string) => ({ id, choose: () => go({ at: 'match', id }) });
  const choices: Choice[] = [
    ...ways,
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
      title={[bold(game.title), dim(`  ${SCREENS[game.id]?.blurb ?? ''}`)]}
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
