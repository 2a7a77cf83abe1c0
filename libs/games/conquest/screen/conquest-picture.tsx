import { wordsOf, type SeatNames } from 'rollbook/engine';
import { Badge, Die, Figures, SeatCard } from 'rollbook/react';
import { Bomb, ChessKnight, Footprints, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeCard, describeMission, placeName } from '../rules';
import type { Battle, Card, ConquestView, PlayerView } from '../rules';
import { ConquestMap, type ConquestMapProps } from './conquest-map';

export const CARD_ICONS = { INFANTRY: Footprints, CAVALRY: ChessKnight, ARTILLERY: Bomb };

interface ConquestPictureProps extends Omit<ConquestMapProps, 'board'> {
  view: ConquestView;
  /** Goes right under the map. */
  children?: ReactNode;
}

export function ConquestPicture({ view, children, ...map }: ConquestPictureProps) {
  return (
    <div className="grid grid-cols-1 gap-3">
      <ConquestMap board={view.board} {...map} />
      {children}
      <div className="flex min-h-7 flex-wrap items-center justify-between gap-x-4 gap-y-2 text-sm">
        <p className="font-display text-base">{view.phase === 'PLACING' ? 'Placing units' : `Round ${view.round}`}</p>
        {view.lastBattle && <BattleDice battle={view.lastBattle} />}
      </div>
      <ul aria-label="Players" className="grid grid-cols-[repeat(auto-fit,minmax(10rem,1fr))] gap-3">
        {view.players.map((player) => (
          <Player key={player.seat} view={view} player={player} nameOf={map.nameOf} />
        ))}
      </ul>
    </div>
  );
}

function BattleDice({ battle }: { battle: Battle }) {
  const side = (place: string, faces: readonly number[], lost: number, red: boolean) => (
    <span className="flex items-center gap-1">
      <span className="mr-1">{place}</span>
      {faces.map((face, index) => (
        <Die key={index} face={face} red={red} />
      ))}
      <span className="ml-1 text-muted">lost {lost}</span>
    </span>
  );
  return (
    <p className="flex flex-wrap items-center gap-x-4 gap-y-1">
      <span className="caption">Last battle</span>
      {side(placeName(battle.from), battle.attackDice, battle.attackerLoses, true)}
      {side(placeName(battle.to), battle.defendDice, battle.defenderLoses, false)}
    </p>
  );
}

function Player({ view, player, nameOf }: { view: ConquestView; player: PlayerView; nameOf: SeatNames }) {
  const { seat, status, territories, units, reserve, cardCount, hand, mission } = player;
  const standing = status !== 'PLAYING' && <Badge>{wordsOf(status)}</Badge>;
  const isOut = status === 'ELIMINATED' || status === 'RESIGNED';
  return (
    <SeatCard seat={seat} name={nameOf(seat)} toAct={view.currentSeat === seat} aside={standing}>
      <Figures figures={{ Lands: territories, Units: units, Reserve: reserve, Cards: cardCount }} />
      {mission && (!isOut || view.ending) && (
        <p className="flex gap-1.5 text-xs">
          <Target size={14} className="mt-px shrink-0 text-muted" />
          Mission: {describeMission(mission, nameOf)}
        </p>
      )}
      {hand && hand.length > 0 && (
        <ul aria-label="Cards" className="flex flex-wrap gap-1">
          {hand.map((card) => (
            <CardChip key={card.territory} card={card} />
          ))}
        </ul>
      )}
    </SeatCard>
  );
}

function CardChip({ card }: { card: Card }) {
  const Icon = CARD_ICONS[card.kind];
  return (
    <li
      title={describeCard(card)}
      className="flex items-center gap-1 rounded-sm border bg-sunken px-1.5 py-0.5 text-xs"
    >
      <Icon size={12} role="img" aria-label={wordsOf(card.kind)} />
      {placeName(card.territory)}
    </li>
  );
}
