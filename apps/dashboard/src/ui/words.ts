/** A code in plain words: LAST_STANDING and LastStanding both give "Last standing". */
export function wordsOf(code: string): string {
  const words = code
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}
