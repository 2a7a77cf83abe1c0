import { useMatch } from 'rollbook/react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { refusalOf, type CrawlerAction, type CrawlerView } from '../rules';
import { unlessHit, type Order } from './orders';

export interface Orders {
  /** Queues an order behind the earlier ones, and cancels a walk that is under way. */
  readonly give: (order: Order, kind?: 'walk' | 'held key') => void;
  /** Why the last order was given up, if the rules would have refused it. */
  readonly excuse: string | null;
}

/** Carries out the player's orders one action at a time, each decided on the view that the one before has left. */
export function useOrders(view: CrawlerView, act: (action: CrawlerAction) => Promise<boolean>): Orders {
  const { busy, myTurn } = useMatch();
  const waiting = useRef<{ order: Order; walk: boolean }[]>([]);
  const underWay = useRef(false);
  const [nudges, setNudges] = useState(0);
  const [excuse, setExcuse] = useState<string | null>(null);

  /** Resolves to the excuse, if there is one. */
  async function carryOut(step: NonNullable<ReturnType<Order>>): Promise<string | null> {
    const objection = 'excuse' in step ? step.excuse : (refusalOf(view, step)?.message ?? null);
    if ('excuse' in step || objection !== null || !(await act(step))) waiting.current = [];
    return objection;
  }

  const proceed = useEffectEvent(() => {
    if (underWay.current || busy || !myTurn) return;
    for (let next; (next = waiting.current[0]); waiting.current.shift()) {
      const step = next.order(view);
      if (!step) continue;
      underWay.current = true;
      void carryOut(step).then((objection) => {
        underWay.current = false;
        setExcuse(objection);
        setNudges((count) => count + 1);
      });
      return;
    }
  });
  useEffect(() => proceed(), [nudges, busy]);

  function give(order: Order, kind?: 'walk' | 'held key') {
    const kept = waiting.current.filter(({ walk }) => !walk);
    if (kind === 'held key' && kept.length > 0) return;
    waiting.current = [...kept, { order: kind ? order : unlessHit(order, view), walk: kind === 'walk' }];
    setNudges((count) => count + 1);
  }

  return { give, excuse };
}
