import type { Dice, Refusal, MatchConfig } from 'rollbook/engine';
import { TABLES } from '../content/tables';
import type { CrawlerEvent } from '../schemas/events';
import type { CrawlerOptions } from '../schemas/options';
import type { Link, Room } from '../schemas/things';
import type { ChartedRoom, CrawlerView } from '../schemas/view';
import { newPlayer } from './player';

/** What a state and its view have in common. It is all that a refusal may depend on. */
export type Situation = Readonly<Omit<CrawlerView, 'rulesVersion' | 'chart' | 'score' | 'ending'>>;

export interface Level {
  /** Secret: they tell of rooms that have not been entered. */
  readonly links: readonly Link[];
  /** Indexed by room number - 1, as the player left them. Null for the current room, and for those not yet found. */
  readonly rooms: readonly (Room | null)[];
  /** Kept ready, so that a view costs the same on every level. */
  readonly chart: ChartedRoom[];
}

/** `levels` changes only when the player takes a door, so other actions cost the same on any level. */
export interface CrawlerState extends Situation {
  readonly levels: readonly Level[];
  readonly retired: boolean;
}

/** An action that has passed the rules' checks. Given the dice and the hidden state, it gives its events. */
export type Deed = (dice: Dice, state: CrawlerState) => CrawlerEvent[];

export type Verdict = Deed | Refusal;

/** Where the player is before the first room has been entered. */
const OUTSIDE: Room = { level: 0, number: 0, rows: [], doors: [], monsters: [], chests: [], vendors: [] };

export function initialState({ options }: Pick<MatchConfig<CrawlerOptions>, 'options'>): CrawlerState {
  return {
    victoryLevel: options.victoryLevel,
    victoryGold: options.victoryGold,
    turn: 1,
    points: TABLES.points.turn,
    acted: false,
    target: null,
    player: newPlayer(options.class),
    room: OUTSIDE,
    levels: [],
    retired: false,
  };
}
