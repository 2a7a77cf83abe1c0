import { useLiveMatch, type OpenedMatch } from '@rollbook/react/match/use-live-match';
import { useScreenProps } from '@rollbook/react/match/use-screen-props';
import { MatchContext } from '@rollbook/react/screen/match';
import { ScreenBoundary, type ShownScreen } from '../../games/screen';
import { Surround } from './surround';

/** A match as it goes on: its game's screen, with all that the host draws around it. */
export function Following({ opened, shown }: { opened: OpenedMatch; shown: ShownScreen }) {
  const live = useLiveMatch(opened, {
    legalActions: !shown.screen.omit?.includes('legalActions'),
    text: shown.isPlain,
  });
  const { props, hosted } = useScreenProps(live);
  return (
    <MatchContext value={hosted}>
      <ScreenBoundary shown={shown}>
        <Surround live={live} shown={shown}>
          <shown.screen.default {...props} />
        </Surround>
      </ScreenBoundary>
    </MatchContext>
  );
}
