import { conquest } from '@rollbook/conquest';
import { crawler } from '@rollbook/crawler';
import { dungeon } from '@rollbook/dungeon';
import { LocalMatch, numberedSeats, publicDice, suggestAction, type GameOf, type Tagged } from 'rollbook/engine';
import { platformer } from '@rollbook/platformer';
import { shelfie } from '@rollbook/shelfie';
import { Dices } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { ConquestMap } from '../../pictures/conquest/conquest-map';
import { CrawlerRoom } from '../../pictures/crawler/crawler-room';
import { DungeonMap } from '../../pictures/dungeon/dungeon-map';
import { PlatformerStage } from '../../pictures/platformer/platformer-stage';
import { ShelfieBoard } from '../../pictures/shelfie/grids';

/** The state of a match in memory, once bots have played so many actions. */
function after<State, Event extends Tagged>(actions: number, game: GameOf<State, Event>): State {
  const local = new LocalMatch(game, { seed: 'cover', seats: game.seats.max });
  for (let played = 0; played < actions; played++) {
    const opening = game.simulation?.houseAction?.(local.match.state, publicDice('cover'));
    const [seat] = local.match.waiting.toAct;
    if (opening) local.send({ type: 'ActForHouse', action: { ...opening } });
    else if (seat !== undefined) local.act(seat, suggestAction(game, local.match, seat));
  }
  return local.match.state;
}

const COVERS: Record<string, () => ReactNode> = {
  conquest: () => <ConquestMap board={conquest.view(after(30, conquest), 0).board} nameOf={numberedSeats} />,
  shelfie: () => <ShelfieBoard board={shelfie.view(after(0, shelfie), 0).board} seats={shelfie.seats.max} />,
  dungeon() {
    const { run } = dungeon.view(after(40, dungeon), 0);
    return run && <DungeonMap run={run} />;
  },
  crawler() {
    const { room, player } = crawler.view(after(0, crawler), 0);
    return <CrawlerRoom room={room} player={player.at} />;
  },
  platformer: () => (
    <div className="flex h-full flex-col justify-end *:shrink-0">
      <PlatformerStage world={platformer.view(after(0, platformer), 0)} columns={24} />
    </div>
  ),
};

/** A game's own picture, for its card. */
export const Cover = memo(function Cover({ gameId }: { gameId: string }) {
  const draw = Object.hasOwn(COVERS, gameId) ? COVERS[gameId] : undefined;
  return draw ? draw() : <Dices size={56} className="mx-auto text-brass" />;
});
