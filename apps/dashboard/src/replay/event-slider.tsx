import { formatNumber } from '@rollbook/react/ui/words';

interface EventSliderProps {
  version: number;
  length: number;
  onSeek: (version: number) => void;
}

export function EventSlider({ version, length, onSeek }: EventSliderProps) {
  return (
    <div className="flex items-center gap-3">
      <input
        type="range"
        aria-label="Event"
        aria-valuetext={`${version} of ${length}`}
        min={1}
        max={length}
        value={version}
        onChange={({ target }) => onSeek(target.valueAsNumber)}
        className="h-7 min-w-0 grow cursor-pointer rounded-full -outline-offset-2"
      />
      {/* As wide as it can get, so that the scrubber does not move under the pointer. */}
      <span
        className="text-right font-mono text-xs whitespace-nowrap"
        style={{ width: `${2 * formatNumber(length).length + 3}ch` }}
      >
        {formatNumber(version)} <span className="text-muted">/ {formatNumber(length)}</span>
      </span>
    </div>
  );
}
