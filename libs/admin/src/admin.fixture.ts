export * from '../../games/dungeon/server/market/market.fixture';

/** Sends one mutation, whose arguments are written as GraphQL literals. */
export function mutation(name, args, fields = '{ id }') {
  const written = Object.entries(args).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `mutation { ${name}(${written.join(', ')}) ${fields} }`;
}

/** The value of one field of `admin`. */
export async function read(admin, field) {
  return Object.values(await admin.ask(`{ admin { ${field} } }`))[0];
}

export async function auditOf(admin, subject) {
  const entries = await read(admin, `audit(subject: "${subject}") { nodes { action reason details admin { id } } }`);
  return entries.nodes.toReversed();
}
