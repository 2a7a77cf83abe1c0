import type { Pastime } from '../play';
import type { Occurrence } from '../witness';
import { leaveToTheClock, letTheFlagFall, pauseThroughAnOutage, takeBackAndDraw } from './clocks';
import { fightAndTrade, playAlone, playAtTable } from './default-games';
import { playThroughARelease } from './kit-game';
import { welcomeAGuest } from './newcomers';
import { holdTournament } from './tournaments';

/**
 * Each has a pair of players of its own. A run ends only when all of the milestones have occurred, so that no check
 * passes for want of anything to check.
 */
export const PASTIMES: Readonly<Record<string, readonly [pastime: Pastime, ...milestones: Occurrence[]]>> = {
  Conquest: [playAtTable('conquest'), 'views compared'],
  Shelfie: [playAtTable('shelfie')],
  Crawler: [playAlone('crawler')],
  Platformer: [playAlone('platformer')],
  Dungeon: [fightAndTrade],
  "Dungeon's other trader": [fightAndTrade],
  Spades: [playThroughARelease, 'turns handed to bots', 'upgrades'],
  'the deserted match': [leaveToTheClock, 'deserted matches'],
  'the empty bank': [letTheFlagFall, 'flags'],
  'the pause': [pauseThroughAnOutage, 'pauses'],
  'the takeback and the draw': [takeBackAndDraw, 'takebacks', 'draws'],
  'the invited guest': [welcomeAGuest, 'invitations'],
  'the Swiss': [holdTournament('SWISS'), 'Swiss results'],
  'the arena': [holdTournament('ARENA'), 'arena results'],
};
