import { badInput } from '@rollbook/api';
import { Kind } from 'graphql';
import type { DocumentNode, FieldNode, FragmentDefinitionNode, SelectionSetNode } from 'graphql';
import { LIMITS } from './limits';

/** For each field, how many fields it selects directly, with fragments written out. */
export type Widths = ReadonlyMap<FieldNode, number>;

/** One place in an answer, and how often the query names it. */
class Place {
  times = 0;
  readonly #inner = new Map<string, Place>();

  at(key: string): Place {
    const place = this.#inner.get(key) ?? new Place();
    this.#inner.set(key, place);
    return place;
  }
}

/**
 * Throws for a document with too many selections or repeats, which graphql-armor does not count. It runs before
 * validation, whose work grows with the square of the repeats, so it must accept unknown fields and fragments.
 */
export function measure({ definitions }: DocumentNode): Widths {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const byName = new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
  const used = new Set<FragmentDefinitionNode | undefined>();
  const widths = new Map<FieldNode, number>();
  const tally = { selections: 0, comparisons: 0 };

  function widthOf(set: SelectionSetNode | undefined, place: Place): number {
    let width = 0;
    for (const selection of set?.selections ?? []) {
      if (++tally.selections > LIMITS.selections)
        throw badInput(`A query can have at most ${LIMITS.selections} fields and fragments.`, 'TOO_MANY_SELECTIONS');
      if (selection.kind === Kind.FIELD) {
        measureField(selection, place);
        width++;
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        width += widthOf(selection.selectionSet, place);
      } else {
        const fragment = byName.get(selection.name.value);
        used.add(fragment);
        repeat(place.at('...'), 1);
        width += widthOf(fragment?.selectionSet, place);
      }
    }
    return width;
  }

  function measureField(field: FieldNode, parent: Place): void {
    const place = parent.at((field.alias ?? field.name).value);
    const argumentLength = (field.arguments?.at(-1)?.loc?.end ?? 0) - (field.arguments?.[0]?.loc?.start ?? 0);
    repeat(place, 1 + argumentLength / 4);
    widths.set(field, widthOf(field.selectionSet, place));
  }

  function repeat(place: Place, weight: number): void {
    tally.comparisons += weight * place.times++;
    if (tally.comparisons <= LIMITS.comparisons) return;
    const message = `This query repeats itself too often: checking it would take over ${LIMITS.comparisons} comparisons.`;
    throw badInput(message, 'TOO_MANY_SELECTIONS');
  }

  for (const definition of definitions) {
    if (definition.kind === Kind.OPERATION_DEFINITION) widthOf(definition.selectionSet, new Place());
  }
  // A fragment that no operation uses is validated all the same.
  for (const fragment of fragments) if (!used.has(fragment)) widthOf(fragment.selectionSet, new Place());
  return widths;
}
