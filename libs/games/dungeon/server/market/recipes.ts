import { foldText } from 'rollbook/server';
import { ITEM_TYPES, loreOf, RARITIES, TRAITS, type Recipe } from '../../rules';

export function recipeKey({ type, trait, rarity }: Recipe): string {
  return [type, trait, rarity].join('/');
}

const NAMED = ITEM_TYPES.flatMap((type) =>
  [null, ...TRAITS].flatMap((trait) => [null, ...RARITIES].map((rarity) => ({ type, trait, rarity }))),
).map((recipe) => ({
  key: recipeKey(recipe),
  name: foldText(
    loreOf(recipe)
      .map(({ name }) => name)
      .join(' '),
  ),
}));

/** Items have only a few hundred names, so a text is searched for in those, and the listings through an index. */
export function recipesNamed(text: string): string[] {
  const words = foldText(text).split(' ');
  return NAMED.filter(({ name }) => words.every((word) => name.includes(word))).map(({ key }) => key);
}
