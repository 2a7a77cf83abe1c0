import { itemAt, type Seat } from 'rollbook/engine';
import { holdingAt } from '../board';
import { NEIGHBOURS } from '../map/borders';
import { MAX_ATTACKERS } from '../schemas/actions';
import type { PlayerView, View } from '../schemas/view';
import { isReady, type Front } from './fronts';

/** What makes one front better than another. */
const WORTH = {
  decisive: 10_000,
  /** Fighting where the army stands saves a move, and keeps the bot from shuffling units to and fro. */
  ready: 1000,
  /** Neutral units never strike back, so they are fought only when no rival is in reach. */
  neutral: -2000,
  perUnitOfTheRival: 0.3,
  joinsRealms: 1,
  perWayOnward: 0.3,
};

/** The units lost, on average, to kill one defender with three dice, and to take and hold one territory. */
const COST = { perUnit: 0.9, perTerritory: 0.7 };

/** Against several rivals, a smaller force attacks only for a card or a win: a player who spends all is eliminated next. */
const GUARD = 10;

/** Judges fronts for one seat in one position. */
export class Strategist {
  readonly #view: View;
  readonly #player: PlayerView;
  readonly #inDuel: boolean;

  constructor(view: View, seat: Seat) {
    this.#view = view;
    this.#player = itemAt(view.players, seat);
    this.#inDuel = view.players.filter(({ territories }) => territories > 0).length === 2;
  }

  dares(front: Front): boolean {
    const { force, to } = front;
    const { captureEarnsCard } = this.#view;
    if (force < MAX_ATTACKERS - 1) return to.units === 1 && (captureEarnsCard || this.#isDecisive(front));
    return this.#inDuel || captureEarnsCard || force > GUARD || this.#isDecisive(front);
  }

  worthOf(front: Front): number {
    const { to, realm } = front;
    const rival = this.#rivalAt(front);
    const beyond = NEIGHBOURS[to.territory].map((territory) => holdingAt(this.#view.board, territory));
    const own = beyond.filter(({ owner }) => owner === this.#player.seat);
    return (
      WORTH.decisive * Number(this.#isDecisive(front)) +
      WORTH.ready * Number(isReady(front)) +
      (rival ? WORTH.perUnitOfTheRival * (rival.units + rival.reserve) : WORTH.neutral) +
      WORTH.joinsRealms * Number(own.some((holding) => !realm.includes(holding))) +
      WORTH.perWayOnward * (beyond.length - own.length) +
      this.#worthOfDefenders(front)
    );
  }

  /**
   * The attacker has the better odds, so in a duel it pays to attack the rival's army first. With more players it only
   * helps a third.
   */
  #worthOfDefenders({ to }: Front): number {
    const isRivalArmy = to.owner !== null && to.units > 2;
    return this.#inDuel && isRivalArmy && this.#view.rules === 'BALANCED' ? to.units : -to.units;
  }

  /** Whether the front leads to the mission, or to a rival's last territory, at a cost that the force can pay. */
  #isDecisive(front: Front): boolean {
    const rival = this.#rivalAt(front);
    if (!this.#inDuel && rival && front.force >= costOf(rival.units, rival.territories)) return true;

    const { mission, territories } = this.#player;
    if (mission?.type === 'HoldTerritories') {
      const missing = mission.count - territories;
      return front.to.units === 1 && front.force >= costOf(missing, missing);
    }
    if (mission?.type === 'HoldRegions') {
      return front.force > front.to.units && mission.territories.includes(front.to.territory);
    }
    return mission?.target === front.to.owner && front.force > front.to.units;
  }

  #rivalAt({ to }: Front): PlayerView | null {
    return to.owner === null ? null : itemAt(this.#view.players, to.owner);
  }
}

function costOf(units: number, territories: number): number {
  return COST.perUnit * units + COST.perTerritory * territories;
}
