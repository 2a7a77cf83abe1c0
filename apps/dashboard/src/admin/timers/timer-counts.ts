import { graphql } from '../../generated';

export const TimerCounts = graphql(`
  query AdminTimerCounts {
    admin {
      timerCounts {
        due
        overdue
        failed
      }
    }
  }
`);
