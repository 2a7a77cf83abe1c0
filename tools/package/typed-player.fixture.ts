/** A developer's program, with operations of its own on the example game. It plays every seat whose token it is given. */
export const TYPED_PLAYER = `
import * as api from 'rollbook/client';
import { graphql } from './generated/gql.js';

const Roll = graphql(\`mutation Roll($id: ID!, $commandId: ID) {
  pontoonRoll(matchId: $id, count: 1, commandId: $commandId) { events { __typename ... on PontoonRolled { open } } }
}\`);
const Stand = graphql(\`mutation Stand($id: ID!, $commandId: ID) {
  pontoonStand(matchId: $id, commandId: $commandId) { match { status } view { hands { hidden open } } }
}\`);

const [url = '', id = '', ...tokens] = process.argv.slice(2);
const clients = tokens.map((token) => api.createClient({ url, token }));
const rolled: number[][] = [];
for (const client of clients) {
  const [event] = (await client.request(Roll, { id })).pontoonRoll.events;
  if (event?.__typename === 'PontoonRolled') rolled.push(event.open);
}
const stood = [];
for (const client of clients) stood.push((await client.request(Stand, { id })).pontoonStand);
console.log(JSON.stringify({ rolled, stood }));

// @ts-expect-error The match's id is required.
export const forgetful = () => clients[0]?.request(Roll, {});
// @ts-expect-error The operation does not select it.
export const nosy = async () => (await clients[0]?.request(api.Me))?.me?.password;
`;
