import { isDeepStrictEqual } from 'node:util';
import type { Check } from './check';
import { eventsIn, groupBy, idOf } from './stored';

export const noCommandLost: Check = ({ stored, witness }) => {
  const [told, sales] = [
    witness.countOf('purchases'),
    stored.events.filter(({ action }) => action?.type === 'BuyItem'),
  ];
  return [
    ...stored.lostCommands.map((id) => `The command ${id} was acknowledged, and is not stored.`),
    ...(sales.length === told ? [] : [`${told} purchases were acknowledged, and ${sales.length} are stored.`]),
  ];
};

/** An answer gives the last version of its commit, which is before the first of the next action. */
export const eachActionOnce: Check = ({ stored, witness }) => {
  const told = groupBy(witness.actions, ({ match }) => match);
  const kept = groupBy(
    stored.events.filter(({ by }) => by === 'PLAYER'),
    ({ stream }) => idOf(stream),
  );
  return [...new Set([...told.keys(), ...kept.keys()])].flatMap((match) => {
    const [answers = [], actions = []] = [told.get(match), kept.get(match)];
    const wrong = answers.find(({ version, action }, index) => {
      const [own, next] = [actions[index], actions[index + 1]];
      const isInPlace = own && own.version <= version && version < (next?.version ?? Infinity);
      return !isInPlace || !isDeepStrictEqual(own.action, action);
    });
    if (wrong) return `The action at version ${wrong.version} of ${match} is not the one acknowledged.`;
    const extra = actions[answers.length];
    return extra ? `The action at version ${extra.version} of ${match} was never acknowledged.` : [];
  });
};

export const eachExpectedEventOnce: Check = ({ stored, witness }) =>
  witness.expected.flatMap(({ stream, type, data = {} }) => {
    const events = eventsIn(stored, stream, type);
    const [first] = events;
    if (!first || events.length > 1) return `${stream} has ${events.length} events ${type}.`;
    const isAsTold = isDeepStrictEqual({ ...first.data, ...data }, first.data);
    return isAsTold ? [] : `${type} in ${stream} does not have ${JSON.stringify(data)}.`;
  });

export const eachEventHeardOnce: Check = ({ stored, witness }) =>
  witness.subscribers.flatMap(({ match, heard }) => {
    const due = eventsIn(stored, `match-${match}`).map(({ version, type, at }) => ({
      version,
      type,
      at: new Date(at).toISOString(),
    }));
    return isDeepStrictEqual(heard, due)
      ? []
      : `A subscriber to ${match} heard ${heard.length} events that are not its ${due.length}.`;
  });

export const followedAsQueried: Check = ({ witness }) =>
  witness.mismatches.map(({ match, version }) => `A subscriber put version ${version} of ${match} together wrongly.`);
