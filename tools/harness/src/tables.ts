import { until } from './until';

export const LOBBY = `id status private commitment startsAt host { id } seats { index ready account { id } } match { id status }`;
export const MATCH = `id status version seat toAct deadline outcome { reason winners } seats { standIn resigned account { id } }`;

export const ACT = `mutation ($id: ID!, $action: JSON!, $commandId: ID, $expectedVersion: Int) {
  act(matchId: $id, action: $action, commandId: $commandId, expectedVersion: $expectedVersion) { ${MATCH} }
}`;
export const RESIGN = `mutation ($id: ID!) { resign(matchId: $id) { ${MATCH} } }`;
export const JOIN = `mutation ($id: ID!, $password: String) { joinLobby(lobbyId: $id, password: $password) { ${LOBBY} } }`;
export const SET_READY = `mutation ($id: ID!, $ready: Boolean = true, $entropy: String) {
  setReady(lobbyId: $id, ready: $ready, entropy: $entropy) { ${LOBBY} }
}`;
export const ADD_BOT = `mutation ($id: ID!) { addBot(lobbyId: $id) { ${LOBBY} } }`;
export const START = `mutation ($id: ID!) { startMatch(lobbyId: $id) { ${MATCH} } }`;
export const CREATE_LOBBY = `mutation (
  $game: ID = "conquest", $seats: Int, $password: String, $turnSeconds: Int, $clock: ClockInput, $countdownSeconds: Int,
  $rated: Boolean, $onAbandon: AbandonPolicy, $options: JSON, $commandId: ID
) {
  createLobby(
    game: $game, seats: $seats, password: $password, turnSeconds: $turnSeconds, clock: $clock, countdownSeconds: $countdownSeconds,
    rated: $rated, onAbandon: $onAbandon, options: $options, commandId: $commandId
  ) { ${LOBBY} }
}`;

export const readLobby = (visitor, id, fields = LOBBY) =>
  visitor.ask(`query ($id: ID!) { lobby(id: $id) { ${fields} } }`, { id });
export const readMatch = (visitor, id, fields = MATCH) =>
  visitor.ask(`query ($id: ID!) { match(id: $id) { ${fields} } }`, { id });

/** A lobby in which the players sit in this order, then the bots. */
export async function gather([host, ...guests], { bots = 0, ...form } = {}) {
  let lobby = await host.ask(CREATE_LOBBY, form);
  for (const guest of guests) lobby = await guest.ask(JOIN, { id: lobby.id, password: form.password });
  for (let added = 0; added < bots; added++) lobby = await host.ask(ADD_BOT, { id: lobby.id });
  return lobby;
}

export async function startMatch(players, form = {}) {
  const lobby = await gather(players, form);
  if (form.rated) for (const guest of players.slice(1)) await guest.ask(SET_READY, { id: lobby.id });
  return { ...(await players[0].ask(START, { id: lobby.id })), lobby: lobby.id };
}

/** Plays the bot's suggestion, or in a rated match a legal action. Null when the player is not to act. */
export async function playOnce(player, id) {
  const read = async (field) => (await readMatch(player, id, field))[field];
  const action = (await read('suggestedAction')) ?? (await read('legalActions'))[0];
  return action ? player.ask(ACT, { id, action }) : null;
}

const MAX_ACTIONS = 20_000;

/** The players, given in the order of their seats, play until the match ends or `enough` holds. */
export async function playOn(players, id, enough = () => false) {
  let match = await readMatch(players[0], id);
  for (let actions = 0; actions < MAX_ACTIONS; actions++) {
    if (match.status !== 'ACTIVE' || enough(match)) return match;
    const player = match.toAct.map((seat) => players[seat]).find(Boolean);
    const { version } = match;
    if (player) match = (await playOnce(player, id)) ?? (await readMatch(players[0], id));
    else await until(async () => (match = await readMatch(players[0], id)).version > version || enough(match));
  }
  throw new Error(`The match did not end in ${MAX_ACTIONS} actions.`);
}

export async function eventsOf(visitor, id, fields = 'version type data') {
  return (await readMatch(visitor, id, `events(first: 10000) { ${fields} }`)).events;
}
