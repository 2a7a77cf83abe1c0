import { LocalMatch } from 'rollbook/engine';
import { dungeon, suggestedRolls } from './index';

export const house = (local, action) => local.send({ type: 'ActForHouse', action });

/** A real match whose character has just been made. */
export function enrolled(seed) {
  const local = new LocalMatch(dungeon, { seed });
  house(local, { type: 'CreateCharacter', profile: 'profile', ...suggestedRolls(local.match.state.rolls) });
  return local;
}

export function playBotUntil(local, done) {
  while (local.match.status === 'ACTIVE' && !done(local.match.state)) {
    if (local.match.version > 20_000) throw new Error('The bot is going round in circles.');
    const step = local.act(0, dungeon.bot(dungeon.view(local.match.state, 0)));
    if (!step.accepted) throw new Error(step.message);
  }
  return local;
}
