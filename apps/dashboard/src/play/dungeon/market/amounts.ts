/** A number as people type it, such as " 1,200 ". Null for anything else. */
export function numberIn(text: string): number | null {
  const typed = text.trim();
  return /^[+-]?(\d+|\d{1,3}([, ]\d{3})+)(\.\d+)?$/.test(typed) ? Number(typed.replace(/[, ]/g, '')) : null;
}
