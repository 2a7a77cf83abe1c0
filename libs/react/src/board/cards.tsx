import type { ReactNode } from 'react';
import { counted, range } from 'rollbook/engine';
import { classes } from '../ui/classes';
import { stateOf, type Picking } from './picking';
import { placeProps, steer } from './place';

const RANKS = new Map(Object.entries({ A: 'Ace', K: 'King', Q: 'Queen', J: 'Jack' }));

// U+FE0E keeps a phone from drawing a suit as an emoji.
const SUITS = new Map(
  Object.entries({
    S: { name: 'spades', sign: '♠\uFE0E', red: false },
    H: { name: 'hearts', sign: '♥\uFE0E', red: true },
    D: { name: 'diamonds', sign: '♦\uFE0E', red: true },
    C: { name: 'clubs', sign: '♣\uFE0E', red: false },
  }),
);

function playingCard(face: string) {
  const [, letters, suitLetter = ''] = /^(10|[2-9TJQKA])([SHDC])$/.exec(face) ?? [];
  const suit = SUITS.get(suitLetter);
  if (!letters || !suit) return null;
  const rank = letters === 'T' ? '10' : letters;
  return { ...suit, rank, name: `${RANKS.get(rank) ?? rank} of ${suit.name}` };
}

export const isPlayingCard = (face: string) => playingCard(face) !== null;

const nameOf = (face: string | null) => (face === null ? 'A hidden card' : (playingCard(face)?.name ?? face));

interface CardProps {
  /** A rank and a suit, such as `QS`, `10H` or `TH`. Any other text is printed as it is. Null shows the back. */
  face: string | null;
  /** Drawn in the place of the face, which still names the card. */
  children?: ReactNode;
}

/** Its width is the CSS variable `--card-width`. */
export function Card({ face, children }: CardProps) {
  const card = face === null ? null : playingCard(face);
  return (
    <span
      role="img"
      aria-label={nameOf(face)}
      className="rb-card"
      data-back={face === null || undefined}
      data-red={card?.red || undefined}
    >
      {children ??
        (card ? (
          <span className="rb-card-face" data-rank={card.rank} data-suit={card.sign} />
        ) : (
          <span className="rb-card-text">{face}</span>
        ))}
    </span>
  );
}

interface HandProps extends Picking<string> {
  label: string;
  /** Their faces, which are also the places to pick. A number shows so many backs. */
  cards: readonly string[] | number;
  /** Draws a face of your own. */
  draw?: (face: string) => ReactNode;
  /** Its name for `Slide`. Without cards, the hand keeps its place. */
  place?: string | number;
  className?: string;
}

/** A row of cards, which overlap as far as they must to fit. */
export function Hand({ label, cards, draw, place, className, ...picking }: HandProps) {
  const row = { className: classes('rb-hand', className), 'data-place': place };
  if (typeof cards === 'number') {
    return (
      <div role="img" aria-label={`${label}: ${counted(cards, 'card')}`} data-closed {...row}>
        {range(cards).map((index) => (
          <span key={index} className="rb-hand-slot">
            <Card face={null} />
          </span>
        ))}
      </div>
    );
  }
  return (
    <div role="group" aria-label={label} onKeyDown={steer} {...row}>
      {cards.map((face, index) => (
        <span
          key={`${face} ${cards.slice(0, index).filter((other) => other === face).length}`}
          className="rb-hand-slot"
          {...placeProps(nameOf(face), stateOf(picking, face))}
        >
          <Card face={face}>{draw?.(face)}</Card>
        </span>
      ))}
    </div>
  );
}
