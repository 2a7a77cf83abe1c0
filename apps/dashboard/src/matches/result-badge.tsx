import type { Result } from 'rollbook/engine';
import { Badge, type Tone } from '@rollbook/react/ui/badge';
import { wordsOf } from 'rollbook/engine';

const TONES: Record<Result, Tone> = { WON: 'good', DREW: 'info', LOST: 'neutral', FORFEITED: 'warn' };

export function ResultBadge({ result }: { result: Result }) {
  return <Badge tone={TONES[result]}>{wordsOf(result)}</Badge>;
}
