import { refuse, type Refusal } from 'rollbook/engine';
import { priceRefusal } from './listing';

const AMOUNT = /^[+-]?(\d+|\d{1,3}([,\s]\d{3})+)(\.\d+)?$/;
/** A point before three digits is a decimal point in some countries, and marks thousands in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d*(\.\d{3})+$/;

/** A number as people type it, such as " 1,200 ". */
export function readAmount(text: string): number | Refusal {
  const typed = text.trim();
  if (AMBIGUOUS.test(typed)) {
    const why = `"${typed}" is ambiguous: a point can mark thousands or decimals.`;
    return refuse('AMBIGUOUS_AMOUNT', `${why} Type digits alone, such as ${typed.replaceAll('.', '')}.`);
  }
  if (!AMOUNT.test(typed)) return refuse('NOT_AN_AMOUNT', 'Type a whole number, such as 25.');
  return Number(typed.replace(/[,\s]/g, ''));
}

/** A typed price that the market takes, or why it would not. */
export function readPrice(text: string): number | Refusal {
  const price = readAmount(text);
  return typeof price === 'number' ? (priceRefusal(price) ?? price) : price;
}
