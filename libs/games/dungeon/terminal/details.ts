import { DIALOG_WIDTH, dim, styled, wrapped, type Line } from 'rollbook/terminal';
import { itemFacts, type ItemView } from '../rules';

export const FATAL = styled('FATAL ', 'bold', 'red');

export const about = (text: string) => wrapped(text, DIALOG_WIDTH).slice(0, 2).map(dim);

export function itemDetail({ description, facts }: { readonly description: string; readonly facts: string }): Line[] {
  return [facts, ...about(description)];
}

export const carriedDetail = (item: ItemView) => itemDetail({ ...item, facts: itemFacts(item) });
