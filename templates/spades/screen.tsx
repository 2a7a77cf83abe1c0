import { Card, classes, Hand, Prompt, SeatMark, Slide, useSelection } from 'rollbook/react';
import type { ScreenProps, ViewOf } from 'rollbook/react';
import { DECK } from './cards';
import type game from './game';

type View = ViewOf<typeof game>;

/** Clockwise from the bottom: where a player sits, and where its card lies. */
const PLACES = [
  { player: 'col-start-2 row-start-3', card: 'bottom-0 left-1/2 -translate-x-1/2' },
  { player: 'col-start-1 row-start-2', card: 'top-1/2 left-0 -translate-y-1/2' },
  { player: 'col-start-2 row-start-1', card: 'top-0 left-1/2 -translate-x-1/2' },
  { player: 'col-start-3 row-start-2', card: 'top-1/2 right-0 -translate-y-1/2' },
];

export default function Screen({ view, seat, names, events, legalActions, act }: ScreenProps<typeof game>) {
  const selection = useSelection(legalActions, (action) => (action.type === 'Play' ? [action.card] : []), act);
  const placeOf = (other: number) => PLACES[(other + 4 - (seat ?? 0)) % 4];
  const hand = view.players[seat ?? -1]?.hand;
  // A trick stays in sight until the next is led.
  const isTaken = view.trick.length === 0;
  const trick = isTaken && view.played.length > 0 ? view.lastTrick : view.trick;

  return (
    <div className="mx-auto grid w-full max-w-3xl grid-cols-1 gap-3">
      <Scores view={view} names={names} />
      <div className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] place-items-center gap-2 rounded-3xl border-4 border-wood-dark bg-baize p-2 text-chalk sm:p-4">
        {view.players.map((player) => (
          <Player
            key={player.seat}
            player={player}
            name={names[player.seat]}
            toAct={view.flow.queue[0] === player.seat}
            showsHand={player.seat !== seat}
            className={placeOf(player.seat)?.player}
          />
        ))}
        <ul
          aria-label={isTaken ? 'Last trick' : 'Trick'}
          className="relative col-start-2 row-start-2 h-40 w-36 [--card-width:3.25rem] sm:h-48 sm:w-56 sm:[--card-width:4.25rem]"
        >
          {trick.map(({ seat: by, card }) => (
            <li
              key={card}
              className={classes('absolute flex', placeOf(by)?.card, isTaken && by !== view.leader && 'brightness-75')}
            >
              <Slide from={events.length > 0 ? `seat ${by}` : null}>
                <Card face={card} />
              </Slide>
            </li>
          ))}
        </ul>
      </div>
      {hand && <Hand label="Your hand" cards={DECK.filter((card) => hand.includes(card))} {...selection} />}
      <Prompt title="Your bid; 0 is nil" actions={legalActions.filter(({ type }) => type === 'Bid')} onPick={act} />
    </div>
  );
}

interface PlayerProps {
  player: View['players'][number];
  name: string | undefined;
  toAct: boolean;
  showsHand: boolean;
  className: string | undefined;
}

function Player({ player: { seat, hand, bid, tricks }, name, toAct, showsHand, className }: PlayerProps) {
  // A replay may show every hand.
  const known = DECK.filter((card) => hand.includes(card));
  return (
    <div
      data-place={`seat ${seat}`}
      className={classes(
        'grid w-full max-w-36 grid-cols-1 rounded-xl bg-print/40 px-2 py-1.5 text-center text-sm',
        toAct && 'ring-2 ring-brass',
        className,
      )}
    >
      <p className="truncate font-semibold">
        <SeatMark seat={seat} /> <bdi>{name}</bdi>
      </p>
      <p className="tabular-nums">{bid === null ? 'No bid' : `${tricks} of ${bid || 'nil'}`}</p>
      {showsHand && known.length === 0 && (
        <Hand label="Hand" cards={hand.length} className="-mt-2 [--card-width:1.5rem]" />
      )}
      {showsHand && known.length > 0 && <p className="text-xs">{known.join(' ')}</p>}
    </div>
  );
}

function Scores({ view: { players, options }, names }: { view: View; names: readonly string[] }) {
  return (
    <ul aria-label="Scores" className="grid grid-cols-2 gap-3">
      {players.slice(0, 2).map(({ seat, score, bags }) => (
        <li key={seat} className="rounded-lg border bg-surface px-3 py-2">
          <p className="truncate text-sm font-semibold">
            <SeatMark seat={seat} />
            <SeatMark seat={seat + 2} /> <bdi>{names[seat]}</bdi> and <bdi>{names[seat + 2]}</bdi>
          </p>
          <p className="text-sm text-muted">
            <span className="font-display text-2xl text-ink">{score}</span> of {options.target} · {bags}{' '}
            {bags === 1 ? 'bag' : 'bags'}
          </p>
        </li>
      ))}
    </ul>
  );
}
