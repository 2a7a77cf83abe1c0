import { counted } from 'rollbook/engine';
import { bold, dim, fitted, percent, styled, type Line } from 'rollbook/terminal';
import {
  defendDiceFor,
  holdingAt,
  MAX_ATTACKERS,
  NEIGHBOURS,
  placeName,
  rollOdds,
  type Battle,
  type ConquestView,
  type PlayerView,
} from '../rules';
import { fillOf, markOf, type Pointing } from './map';

const PEACE_WARNING_ROUNDS = 5;

export function headline({ phase, round, roundsToPeace }: ConquestView, mine: PlayerView | undefined): Line {
  return [
    bold(phase === 'PLACING' ? 'Placing' : `Round ${round}`),
    ...(mine
      ? [
          '  You are ',
          styled(` ${markOf(mine.seat)} `, fillOf(mine.seat), 'bold'),
          styled(`  ${mine.reserve} in reserve`, mine.reserve > 0 ? 'yellow' : 'dim'),
        ]
      : []),
    styled(phase === 'TURNS' && roundsToPeace <= PEACE_WARNING_ROUNDS ? `  Peace in ${roundsToPeace}` : '', 'red'),
  ];
}

export function playerLine({ currentSeat }: ConquestView, player: PlayerView, name: string): Line {
  const { seat, status, territories, units, cardCount } = player;
  const isOut = status === 'ELIMINATED' || status === 'RESIGNED';
  const forces = isOut ? status.toLowerCase() : `${territories} land ${units} units ${counted(cardCount, 'card')}`;
  return [
    styled(`${seat === currentSeat ? '>' : ' '}${markOf(seat)} `, fillOf(seat), 'bold'),
    ` ${fitted(name, 9)} `,
    dim(forces),
  ];
}

export function diceLine({
  seat,
  defender,
  from,
  to,
  attackDice,
  defendDice,
  attackerLoses,
  defenderLoses,
}: Battle): Line {
  const faces = (dice: readonly number[], owner: number | null) =>
    dice.map((face) => styled(`[${face}]`, fillOf(owner), 'bold'));
  return [
    `${placeName(from)} `,
    ...faces(attackDice, seat),
    dim(' against '),
    ...faces(defendDice, defender),
    ` ${placeName(to)}: ${markOf(seat)} lost ${attackerLoses}, ${markOf(defender)} lost ${defenderLoses}`,
  ];
}

/** Counting the throws takes longer than a frame, and there are only six pairings. */
const ODDS = new Map<string, string>();

function oddsText(attackDice: number, defendDice: number): string {
  const pairing = `${attackDice} against ${defendDice}`;
  const text = ODDS.get(pairing) ?? `${pairing}: ${rollOdds(attackDice, defendDice).map(outcomeText).join(', ')}`;
  ODDS.set(pairing, text);
  return text;
}

function outcomeText({ attackerLoses, defenderLoses, probability }: ReturnType<typeof rollOdds>[number]): string {
  const result =
    attackerLoses === 0 ? `kill ${defenderLoses}` : defenderLoses === 0 ? `lose ${attackerLoses}` : 'one each';
  return `${result} ${percent(probability)}`;
}

/** What the cursor is on: the odds of attacking it, or else its neighbours. */
export function cursorLine({ board }: ConquestView, { cursor, source, targets }: Pointing): Line {
  const attackDice = source ? Math.min(holdingAt(board, source).units, MAX_ATTACKERS) - 1 : 0;
  const route = bold(source && source !== cursor ? `${placeName(source)} → ${placeName(cursor)}` : placeName(cursor));
  const defendDice = defendDiceFor(holdingAt(board, cursor).units);
  if (targets.includes(cursor) && attackDice > 0 && defendDice > 0)
    return [route, `  ${oddsText(attackDice, defendDice)}`];
  return [route, dim(`  borders ${NEIGHBOURS[cursor].map(placeName).join(', ')}`)];
}
