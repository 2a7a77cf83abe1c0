import { wordsOf } from 'rollbook/engine';
import { Button } from 'rollbook/react';
import { useState } from 'react';
import { bestSets, holdingAt, isSet, placeName } from '../rules';
import type { Board, Card, ConquestAction, PlayerView } from '../rules';
import { CARD_ICONS } from './conquest-picture';

interface TradeOrderProps {
  board: Board;
  player: PlayerView;
  busy: boolean;
  send: (action: ConquestAction) => void;
}

const nameOf = ({ territory }: Card) => territory;

/** The best set is chosen to begin with. */
export function TradeOrder({ board, player: { seat, hand, nextTrade }, busy, send }: TradeOrderProps) {
  const cards = hand ?? [];
  const [chosen, setChosen] = useState(() => bestSets(cards, board, seat)[0]?.map(nameOf) ?? []);
  const toggle = ({ territory }: Card) =>
    setChosen(chosen.includes(territory) ? chosen.filter((other) => other !== territory) : [...chosen, territory]);
  return (
    <>
      <div role="group" aria-label="Your cards" className="flex flex-wrap gap-2">
        {cards.map((card) => {
          const Icon = CARD_ICONS[card.kind];
          return (
            <button
              key={card.territory}
              type="button"
              aria-pressed={chosen.includes(card.territory)}
              onClick={() => toggle(card)}
              className="flex items-center gap-2 rounded-md border border-edge/60 px-2 py-1 text-left text-xs aria-pressed:border-accent aria-pressed:bg-accent/10 aria-pressed:ring-1 aria-pressed:ring-accent"
            >
              <Icon size={20} />
              <span>
                <b className="block">{placeName(card.territory)}</b>
                {wordsOf(card.kind)}
                {holdingAt(board, card.territory).owner === seat && ', yours'}
              </span>
            </button>
          );
        })}
      </div>
      {isSet(cards.filter(({ territory }) => chosen.includes(territory))) ? (
        <Button tone="primary" busy={busy} onClick={() => send({ type: 'Trade', cards: chosen })}>
          Trade for {nextTrade} units
        </Button>
      ) : (
        <p>Three cards of one kind, or one of each, give {nextTrade} units.</p>
      )}
    </>
  );
}
