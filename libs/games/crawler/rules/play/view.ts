import type { Viewer } from 'rollbook/engine';
import type { CrawlerEvent, CrawlerSeenEvent } from '../schemas/events';
import type { CrawlerView } from '../schemas/view';
import { endingOf, scoreOf } from './ending';
import type { CrawlerState } from './state';

/** The same for all viewers: the player has no secret, and the dungeon keeps its own from everyone. */
export function viewOf(state: CrawlerState): CrawlerView {
  return {
    rulesVersion: 1,
    victoryLevel: state.victoryLevel,
    victoryGold: state.victoryGold,
    turn: state.turn,
    points: state.points,
    acted: state.acted,
    target: state.target,
    player: state.player,
    room: state.room,
    chart: state.levels[state.room.level - 1]?.chart ?? [],
    score: scoreOf(state),
    ending: endingOf(state),
  };
}

export function redact(event: CrawlerEvent, viewer: Viewer): CrawlerSeenEvent {
  if (event.type !== 'LevelLaid') return event;
  return { type: 'LevelLaid', level: event.level, links: viewer === 'everything' ? event.links : null };
}
