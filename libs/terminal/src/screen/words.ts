import { dim, styled, type Span, type Style } from './text';

/** A bar that is green, yellow or red by its share. Any value above 0 fills at least one cell. */
export function gauge(value: number, most: number, width: number, style?: Style): Span[] {
  const share = Math.max(0, Math.min(1, value / most));
  const filled = Math.ceil(share * width);
  const health = share > 0.5 ? 'green' : share > 0.25 ? 'yellow' : 'red';
  return [styled('█'.repeat(filled), style ?? health), dim('░'.repeat(width - filled))];
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

/** "4:05", "3h 20m", "2d 4h". */
export function duration(seconds: number): string {
  const [minutes, hours, days] = [Math.floor(seconds / 60), Math.floor(seconds / 3600), Math.floor(seconds / 86_400)];
  if (days > 0) return `${days}d ${hours % 24}h`;
  return hours > 0 ? `${hours}h ${minutes % 60}m` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
