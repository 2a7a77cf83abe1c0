import { counted } from 'rollbook/engine';
import { arrows, cycled, parseCount, useHost, useKeys, useMatch, UserError, type Hints } from 'rollbook/terminal';
import { useState } from 'react';
import {
  bestSets,
  type conquest,
  enemiesOf,
  holdingAt,
  holdingsOf,
  MIN_ATTACKERS,
  placeName,
  TERRITORIES,
  type ConquestAction,
  type ConquestView,
  type PlayerView,
  type Territory,
} from '../rules';
import { territoryToward } from './cursor';
import type { Pointing } from './map';
import { attackOrder, completed, endOrder, readOrder } from './orders';

/** The cursor on the map, and the keys that give orders with it. */
export function useOrders(
  view: ConquestView,
  mine: PlayerView | undefined,
  act: (action: ConquestAction) => Promise<boolean>,
): { pointing: Pointing; hints: Hints } {
  const { ask, attempt, showError, confirm } = useHost();
  const { myTurn, send } = useMatch<typeof conquest>();
  const { board } = view;
  const own = mine ? holdingsOf(board, mine.seat).map(({ territory }) => territory) : [];
  const [cursor, setCursor] = useState(own[0] ?? TERRITORIES[0]);
  const [chosen, setSource] = useState<Territory | null>(null);
  const source = chosen && myTurn && own.includes(chosen) ? chosen : null;
  // Enter rolls, and may be pressed once too often, so it does nothing on a territory that it has just taken.
  const [captured, setCaptured] = useState<Territory | null>(null);
  if (captured !== null && (captured !== cursor || source === null)) setCaptured(null);
  const targets = source ? enemiesOf(board, source).map(({ territory }) => territory) : [];
  const reserve = mine?.reserve ?? 0;
  const sets = mine ? bestSets(mine.hand ?? [], board, mine.seat) : [];

  function askUnits(label: string, most: number, order: (units: number) => ConquestAction) {
    const submit = (text: string) =>
      attempt(async () => {
        const units = parseCount(text, 'The count');
        if (units > 0) await send(order(units));
        setSource(null);
      });
    ask({ label: `${label} (0-${most}):`, initial: String(most), submit });
  }
  function askToMove(now: ConquestView, from: Territory, to: Territory) {
    const spare = holdingAt(now.board, from).units - 1;
    if (spare > 0)
      askUnits(`Move from ${placeName(from)} to ${placeName(to)}`, spare, (units) => ({
        type: 'Move',
        from,
        to,
        units,
      }));
    return spare > 0;
  }
  async function attack(from: Territory, toTheEnd: boolean) {
    let now = view;
    const taken = () => holdingAt(now.board, cursor).owner === mine?.seat;
    do now = await send(attackOrder(now, from, cursor));
    while (toTheEnd && !taken() && holdingAt(now.board, from).units >= MIN_ATTACKERS);
    if (holdingAt(now.board, from).units < MIN_ATTACKERS) setSource(null);
    else if (taken() && !toTheEnd) setCaptured(cursor);
    else if (taken() && !now.ending) askToMove(now, from, cursor);
  }
  function reinforce() {
    if (!own.includes(cursor)) showError(`You do not hold ${placeName(cursor)}.`);
    else if (reserve === 0) showError('You have no units in reserve.');
    else
      askUnits(`Place on ${placeName(cursor)}`, reserve, (units) => ({ type: 'Reinforce', territory: cursor, units }));
  }
  function choose() {
    if (view.phase === 'PLACING') reinforce();
    else if (captured) showError(`${placeName(captured)} is yours. M moves more units in.`);
    else if (source === cursor) setSource(null);
    else if (source && !own.includes(cursor)) void attempt(() => attack(source, false));
    else if (source) {
      if (!askToMove(view, source, cursor)) setSource(cursor);
    } else if (own.includes(cursor)) setSource(cursor);
    else showError('First choose a territory of your own.');
  }
  function end() {
    const pass = () => act(endOrder(view));
    if (reserve > 0) confirm('Done?', `You still have ${counted(reserve, 'unit')} in reserve.`, pass);
    else void pass();
    setSource(null);
  }
  const runOrder = (text: string) =>
    attempt(async () => {
      const order = readOrder(text, view, mine?.seat ?? 0);
      if (typeof order === 'string') setCursor(order);
      else if (!mine) throw new UserError('You are only watching.');
      else if (order.type === endOrder(view).type && reserve > 0) end();
      else await send(order);
    });
  const stops = source ? targets : own.length > 0 ? own : TERRITORIES;

  useKeys({
    ...arrows((across, down) => setCursor(territoryToward(cursor, across, down))),
    tab: () => setCursor(cycled(stops, cursor, 1)),
    'shift-tab': () => setCursor(cycled(stops, cursor, -1)),
    '/ :': () => ask({ label: 'Order:', submit: runOrder, complete: completed }),
    ...(myTurn && {
      'enter space': choose,
      b: () =>
        source && targets.includes(cursor)
          ? attempt(() => attack(source, true))
          : showError('Choose a territory of your own, then point at its enemy.'),
      'p +': () => act({ type: 'Reinforce', territory: cursor, units: 1 }),
      m: source !== null && source !== cursor && own.includes(cursor) && (() => void askToMove(view, source, cursor)),
      r: reinforce,
      e: end,
      escape: source !== null && (() => setSource(null)),
    }),
  });

  function hints(): Hints {
    if (!myTurn) return ['/ find', 'T cards', 'V log'];
    if (view.phase === 'PLACING') return ['Tab next', 'P place 1', 'R place…', 'E done', '/ type'];
    if (!source)
      return ['Enter from', reserve > 0 && 'R place', sets.length > 0 ? 'T trade!' : 'T cards', 'E end', '/ type'];
    if (captured) return ['M move units in', 'Tab target', 'Esc cancel'];
    return ['Tab target', ...(own.includes(cursor) ? ['Enter move'] : ['Enter roll', 'B blitz']), 'Esc cancel'];
  }
  return { pointing: { cursor, source, targets }, hints: hints() };
}
