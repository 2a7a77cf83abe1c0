export const TOURNAMENT = `id name status endReason round playerCount playersHidden stalled
  standings(first: 100) { nodes { rank points withdrawn matchId account { id } } }
  podium { account { id } }
  tables(first: 50) { matchId players { account { id } } }`;

export const CREATE_TOURNAMENT = `mutation (
  $game: ID = "race", $name: String = "The Friday Open", $format: TournamentFormat!, $startsAt: DateTime!,
  $minutes: Int, $rounds: Int, $seats: Int, $rated: Boolean, $password: String, $turnSeconds: Int, $clock: ClockInput,
  $options: JSON, $commandId: ID
) {
  createTournament(
    game: $game, name: $name, format: $format, startsAt: $startsAt, minutes: $minutes, rounds: $rounds, seats: $seats,
    rated: $rated, password: $password, turnSeconds: $turnSeconds, clock: $clock, options: $options,
    commandId: $commandId
  ) { ${TOURNAMENT} }
}`;
export const JOIN_TOURNAMENT = `mutation ($id: ID!, $password: String) {
  joinTournament(tournamentId: $id, password: $password) { ${TOURNAMENT} }
}`;

export const readTournament = (visitor, id, fields = TOURNAMENT) =>
  visitor.ask(`query ($id: ID!) { tournament(id: $id) { ${fields} } }`, { id });

/** How long after it is opened a test's tournament starts. The test puts the clock forward by that. */
export const TO_START_MS = 600_000;

/** It is a Swiss if it has `rounds`. */
export function tournamentForm({ clock }, form) {
  const startsAt = new Date(clock.now() + TO_START_MS).toISOString();
  return { format: form.rounds === undefined ? 'ARENA' : 'SWISS', startsAt, ...form };
}

/** The first player opens it, and all join. */
export async function openTournament(node, players, form) {
  const { id } = await players[0].ask(CREATE_TOURNAMENT, tournamentForm(node, form));
  for (const player of players) await player.ask(JOIN_TOURNAMENT, { id, password: form.password });
  return id;
}
