import { ACT, readMatch } from '@rollbook/harness';

export const DAY_MS = 24 * 60 * 60 * 1000;

const SOLO_MATCH = 'id status version seat daily deadline commitment options view suggestedAction';

export const START_SOLO = `mutation ($game: ID!, $options: JSON, $entropy: String, $commandId: ID) {
  startSolo(game: $game, options: $options, entropy: $entropy, commandId: $commandId) { ${SOLO_MATCH} }
}`;
export const START_DAILY = `mutation ($game: ID!, $options: JSON, $commandId: ID) {
  startDaily(game: $game, options: $options, commandId: $commandId) { ${SOLO_MATCH} }
}`;

/** Puts the node's clock at the start of the next day in UTC, so that no test meets a midnight unawares. */
export function beginNextDay({ clock }) {
  clock.advance(DAY_MS - (clock.now() % DAY_MS));
  return new Date(clock.now()).toISOString().slice(0, 10);
}

/** Plays the suggestions until the match ends or `enough` holds of its view. */
export async function playSuggestions(node, player, id, enough = () => false) {
  for (let actions = 0; actions < 5000; actions++) {
    const match = await readMatch(player, id, 'status view suggestedAction');
    if (match.status !== 'ACTIVE' || enough(match.view)) return match;
    node.clock.advance(5000);
    await player.ask(ACT, { id, action: match.suggestedAction });
  }
  throw new Error('The match went on too long.');
}
