/** "1 unit", "3 units". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.slice(-1).join('')}`;
}

/** "7 to 12", or "9" where both ends are the same. */
export function spanOf<End extends number | string>(low: End, high: End, separator = ' to '): string {
  return low === high ? `${low}` : `${low}${separator}${high}`;
}

/** An option's value. A constant such as HOST_FIRST reads "Host first"; any other, such as the card JH, stays as it is. */
export function choiceLabel(value: string): string {
  const isConstant = /^[A-Z]{3,}$|^[A-Z]+(_[A-Z]+)+$/.test(value);
  return isConstant ? value.charAt(0) + value.slice(1).toLowerCase().replaceAll('_', ' ') : value;
}

/** A name from code in plain words: LAST_STANDING, LastStanding and lastStanding all give "Last standing". */
export function wordsOf(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
