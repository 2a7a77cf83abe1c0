import type { Type } from '@nestjs/common';
import { ArgsType, Field, Int, ObjectType } from '@nestjs/graphql';
import { z } from 'zod';
import { Access } from './access';
import type { Maybe } from './arguments';
import { badInput, within } from './errors';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

@ArgsType()
export class PageArgs {
  @Field(() => Int, {
    nullable: true,
    description: `How many to return: ${DEFAULT_PAGE_SIZE} by default, and at most ${MAX_PAGE_SIZE}.`,
  })
  first?: Maybe<number>;

  @Field(() => String, { nullable: true, description: 'The endCursor of the page before.' })
  after?: Maybe<string>;
}

@ObjectType({ description: 'Where a page ends.' })
@Access('anyone')
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follow.' })
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true, description: 'Pass it as `after` for the next page.' })
  endCursor!: string | null;
}

export interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: PageInfo;
}

/** The GraphQL type `<name>Connection`. */
export function connectionOf<Node>(node: Type<Node>, name: string): Type<Page<Node>> {
  @ObjectType(`${name}Connection`, { description: 'One page of a list.' })
  @Access('anyone')
  class Connection {
    @Field(() => [node], { description: 'What is on this page.' })
    nodes!: Node[];

    @Field(() => PageInfo, { description: 'Where this page ends.' })
    pageInfo!: PageInfo;
  }
  return Connection;
}

/** The cursor of a list that is ordered by log position. */
export const positionCursor = z.int().min(0);

/** Reads one page by keyset, so that rows added or removed meanwhile do not shift it. */
export async function readPage<Cursor, Row>(
  { first, after }: PageArgs,
  cursor: { schema: z.ZodType<Cursor>; of: (row: Row) => Cursor },
  read: (limit: number, after: Cursor | null) => Promise<Row[]>,
): Promise<Page<Row>> {
  const size = within(first ?? DEFAULT_PAGE_SIZE, 'first', 0, MAX_PAGE_SIZE);
  const rows = await read(size + 1, after == null ? null : decodeCursor(after, cursor.schema));
  const nodes = rows.slice(0, size);
  const last = nodes.at(-1);
  const endCursor = last === undefined ? null : Buffer.from(JSON.stringify(cursor.of(last))).toString('base64url');
  return { nodes, pageInfo: { hasNextPage: rows.length > size, endCursor } };
}

export async function mapPage<Row, Node>(page: Page<Row>, toNode: (row: Row) => Promise<Node> | Node) {
  return { nodes: await Promise.all(page.nodes.map(async (row) => toNode(row))), pageInfo: page.pageInfo };
}

function decodeCursor<Cursor>(text: string, schema: z.ZodType<Cursor>): Cursor {
  try {
    const json = Buffer.from(text, 'base64url').toString();
    if (!json.includes('\\u0000')) return schema.parse(JSON.parse(json));
  } catch {
    // A cursor that is not JSON gets the same error as any other bad one, below.
  }
  throw badInput('That cursor is not from this list.');
}
