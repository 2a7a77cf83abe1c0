import type { Tagged } from '../game/game';
import { wordsOf } from '../sentences';
import type { SeatNames } from '../viewer';
import { childrenOf, isScalar, lowerWords, phraseOf, seatIn, type Field } from './field';

/** Event types in which the seat is the object, as in "Dealt". In any other, the seat is taken to have acted. */
const PASSIVE = /^(Dealt|Given|Awarded|Eliminated|Skipped)$/;

const fieldsOf = (value: object, schema: unknown) =>
  childrenOf({ name: '', value, schema }).filter(({ name }) => name !== 'type');

const saysSomething = (field: Field) => (isScalar(field) ? field.value !== null : childrenOf(field).length > 0);

/** A lone field goes without its name if the heading has said it: "Play card: QS". */
function withDetails(heading: string, type: string, fields: readonly Field[], nameOf: SeatNames): string {
  const details = fields.map((field) => {
    const name = lowerWords(field.name);
    const phrase = phraseOf(field, nameOf);
    if (fields.length === 1 && lowerWords(type).split(' ').includes(name)) return phrase;
    return `${name} ${fields.length > 1 && phrase.includes(', ') ? `(${phrase})` : phrase}`;
  });
  return details.length > 0 ? `${heading}: ${details.join(', ')}` : heading;
}

/** Any event as a sentence: "Ada rolled: dice 3 4." or "Card played (Ada): QS." `schema` is a JSON Schema. */
export function plainSentence(event: Tagged, nameOf: SeatNames, schema?: unknown): string {
  const fields = fieldsOf(event, schema).filter(saysSomething);
  const subject = fields.find(({ name }) => name === 'seat');
  const seat = subject ? seatIn(subject) : null;
  const words = wordsOf(event.type);
  if (seat === null) return `${withDetails(words, event.type, fields, nameOf)}.`;
  const verb = `${PASSIVE.test(event.type) ? 'was ' : ''}${words.toLowerCase()}`;
  const heading = words.includes(' ') ? `${words} (${nameOf(seat)})` : `${nameOf(seat)} ${verb}`;
  const others = fields.filter((field) => field !== subject);
  return `${withDetails(heading, event.type, others, nameOf)}.`;
}

/** Any action as a label: "Roll: count 2". `schema` is a JSON Schema. */
export function actionLabel(action: Tagged, nameOf: SeatNames, schema?: unknown): string {
  return withDetails(wordsOf(action.type), action.type, fieldsOf(action, schema), nameOf);
}

/** The values of an object's fields, such as an action's, without their names. */
export function valueLabel(object: object, nameOf: SeatNames, schema?: unknown): string {
  return (
    fieldsOf(object, schema)
      .map((field) => phraseOf(field, nameOf))
      .join(', ') || 'none'
  );
}
