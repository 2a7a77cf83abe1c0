import type { Document, ResultOf, VariablesOf } from 'rollbook/client';
import type * as generated from './generated/graphql';

type Generated = typeof generated;
type Name = { [Key in keyof Generated]: Key extends `${infer Operation}Document` ? Operation : never }[keyof Generated];

/**
 * The type of this folder's GraphQL operation of that name, whose text is a string marked with the comment `GraphQL`.
 * Only types are generated, so the folder runs without them.
 */
export type Operation<Of extends Name> = Document<
  ResultOf<Generated[`${Of}Document`]>,
  VariablesOf<Generated[`${Of}Document`]>
>;
