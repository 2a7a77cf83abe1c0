import { sum } from 'rollbook/engine';

interface Sample {
  readonly at: string;
  readonly commands: number;
  readonly refusals: number;
  readonly failures: number;
  readonly p50?: number | null;
  readonly p99?: number | null;
}

const SAMPLE_SECONDS = 5;
/** Nodes report at different moments, so a span must be long enough to hold a sample from each. */
const SPAN_MS = 10_000;

/** All nodes together, for each span: rates are added up, and a latency is that of the slowest node. */
export function trafficOf(nodes: readonly { readonly samples: readonly Sample[] }[]) {
  const spanOf = ({ at }: Sample) => Math.floor(Date.parse(at) / SPAN_MS) * SPAN_MS;
  const spans = [...new Set(nodes.flatMap(({ samples }) => samples.map(spanOf)))].sort((one, other) => one - other);
  return spans.map((at) => {
    const byNode = nodes.map(({ samples }) => samples.filter((sample) => spanOf(sample) === at));
    const rate = (count: 'commands' | 'refusals' | 'failures') =>
      sum(byNode.flatMap((samples) => samples.map((sample) => sample[count] / samples.length))) / SAMPLE_SECONDS;
    const slowest = (percentile: 'p50' | 'p99') => {
      const known = byNode.flat().flatMap((sample) => sample[percentile] ?? []);
      return known.length > 0 ? Math.max(...known) : null;
    };
    const rates = { commands: rate('commands'), refusals: rate('refusals'), failures: rate('failures') };
    return { at, ...rates, p50: slowest('p50'), p99: slowest('p99') };
  });
}
