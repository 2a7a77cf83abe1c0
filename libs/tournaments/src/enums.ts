import { enumOf } from '@rollbook/api';
import { END_REASONS, FORMATS, RESULTS, WITHDRAWALS } from './rules/events';
import { STATUSES } from './rules/tournament';

export const FormatEnum = enumOf(
  'TournamentFormat',
  FORMATS,
  'An arena seats players as they become free, for a set time. A Swiss pairs all of them for each of its rounds.',
);

export const StatusEnum = enumOf('TournamentStatus', STATUSES, 'Where a tournament stands.');

export const EndReasonEnum = enumOf(
  'TournamentEndReason',
  END_REASONS,
  'Why a tournament is over. NO_PAIRING_LEFT: any further round would repeat a pair or a bye.',
);

export const WithdrawalEnum = enumOf(
  'Withdrawal',
  WITHDRAWALS,
  'Why a player is no longer seated. NO_SHOW: it never moved in a match. BARRED: it was banned or erased. ' +
    'BUSY: it was in as many matches as an account may be.',
);

export const ResultEnum = enumOf(
  'TournamentResultKind',
  RESULTS,
  'DREW is a shared first place. VOID is a match that was aborted, or ended after its tournament.',
);
