import { counted } from 'rollbook/engine';
import { checkpoints, createTablesIn, newId } from '@rollbook/event-store';
import type { Log, Projection, ProjectionRow, Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { Finding, type OnProgress } from './finding';
import { attempt } from './savepoint';

const PAGE = 2000;

/**
 * Builds each read model again in a scratch schema, and compares it with the live one at the live one's checkpoint.
 * The copies then go on to the head and stay first on the search path, until the caller rolls its transaction back.
 */
export class ReadModelAudit {
  readonly #finding = new Finding('read models equal a rebuild');
  /** Two audits at once would otherwise wait for each other's schemas. */
  readonly #prefix = `check_${newId().slice(0, 8)}`;

  constructor(
    private readonly db: Sql,
    private readonly log: Log,
    private readonly head: number,
  ) {}

  async run(projections: readonly Projection[], onProgress: OnProgress): Promise<Finding> {
    const rows = await checkpoints(this.db)
      .selectFrom('projections')
      .selectAll()
      .select(sql<string>`current_schema()::text`.as('schema'))
      .where('slot', '=', 'live')
      .execute();
    for (const [index, projection] of projections.entries()) {
      const live = rows.find(({ name, version }) => name === projection.name && version === String(projection.version));
      await this.#audit(projection, live, (share) => onProgress((index + share) / projections.length));
    }
    this.#finding.scope = counted(projections.length, 'projection');
    return this.#finding;
  }

  async #audit(projection: Projection, live: (ProjectionRow & { schema: string }) | undefined, onProgress: OnProgress) {
    const { name } = projection;
    const scratch = `${this.#prefix}_${name}`;
    const tables = await createTablesIn(this.db, scratch, projection);
    const position = live?.position ?? 0;
    if (!live)
      this.#finding.notes.push(`${name} is not compared: it was built by another version, or with other settings.`);
    if (live?.error != null)
      this.#finding.breach(`${name} has halted at position ${live.error_position ?? position}: ${live.error}`);
    if (position > this.head) this.#finding.breach(`${name} is at position ${position}, past the end of the log.`);

    if (!(await this.#build(projection, 0, Math.min(position, this.head), onProgress))) return;
    if (live) for (const table of tables) await this.#compare(table, live.schema, scratch);
    await this.#build(projection, position, this.head, onProgress);
  }

  async #build(projection: Projection, from: number, to: number, onProgress: OnProgress): Promise<boolean> {
    let after = from;
    const applyAll = async () => {
      while (after < to) {
        const { events, end } = await this.log.page(after, Math.min(PAGE, to - after), projection.types);
        if (events.length > 0) await projection.apply(this.db, events);
        // An empty page ends the loop, which would otherwise never reach the head of a log that has lost its last
        // events.
        after = end > after ? end : to;
        onProgress(after / this.head);
      }
    };
    const problem = await attempt(this.db, applyAll, { keep: true });
    if (problem !== null)
      this.#finding.breach(`${projection.name} cannot be rebuilt past position ${after}: ${problem}`);
    return problem === null;
  }

  /** The savepoint lets go of the live table afterwards, so that a running server can swap it. */
  async #compare(table: string, home: string, scratch: string): Promise<void> {
    const problem = await attempt(this.db, async () => {
      await sql`lock table ${sql.id(home, table)} in access share mode`.execute(this.db);
      if (await this.#wasSwapped(home, table)) {
        this.#finding.notes.push(`${table} is not compared: the server rebuilt it during the check.`);
        return;
      }
      await this.#listSurplus(table, home, scratch, (rows) => `${table} has ${rows} that a rebuild lacks`);
      await this.#listSurplus(table, scratch, home, (rows) => `${table} lacks ${rows} that a rebuild has`);
    });
    if (problem !== null) this.#finding.breach(`${table} cannot be read: ${problem}`);
  }

  /**
   * Whether a rebuild replaced the table during the audit: a name resolves to today's table, but pg_class shows the
   * snapshot's.
   */
  async #wasSwapped(home: string, table: string): Promise<boolean> {
    const { rows } = await sql`
      select from pg_class where oid = to_regclass(format('%I.%I', ${home}::text, ${table}::text))
        and relnamespace = to_regnamespace(quote_ident(${home}))`.execute(this.db);
    return rows.length === 0;
  }

  async #listSurplus(table: string, one: string, other: string, claim: (rows: string) => string): Promise<void> {
    const rowsIn = (schema: string) =>
      sql`select to_jsonb(whole_row.*)::text as text from ${sql.id(schema, table)} whole_row`;
    const { rows } = await sql<{ count: number; first: string }>`
      select count(*), min(text) as first from (${rowsIn(one)} except all ${rowsIn(other)}) surplus
      having count(*) > 0`.execute(this.db);
    for (const { count, first } of rows) {
      this.#finding.breach(`${claim(counted(count, 'row'))}${count > 1 ? ', such as' : ':'} ${first}`);
    }
  }
}
